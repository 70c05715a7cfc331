// Opens the review of a finished game. Each page that has one exports `showReview` from PAGE-review.js.

/** @import { Go } from "./dixit-review.js" */

import { fill } from "./dom.js";
import { Stage } from "./stage.js";

/**
 * @param {HTMLElement} root
 * @param {string} page
 * @param {string} match
 * @param {Go} go
 */
export async function openReview(root, page, match, go) {
  const stage = new Stage();
  stage.element.classList.add("reviewing");
  fill(root, stage.element);
  const { showReview } = await import(`./${page}-review.js`);
  showReview(stage, match, go);
}
