// The parts of a step that look alike on a phone and on the projector.

/** @import { Scene, Tally, ToolSetting } from "../types.js" */
/** @import { Inputs } from "../lab/workbench.js" */

import { face, h, signed } from "../dom.js";
import { attemptPictures, attemptView } from "../figures/attempt.js";
import { fitted } from "../figures/pixels.js";
import { showLab } from "../lab/tools.js";

/** @param {Scene} scene */
export function headings({ lead, quote, verdict }) {
  return h(
    ".lesson-headings",
    lead && h("p.lesson-lead", { dir: "auto" }, lead),
    quote && h("q.lesson-quote", { dir: "auto" }, quote),
    verdict && h("p.lesson-verdict", verdict),
  );
}

/** @param {Scene} scene */
export function exhibit({ card, pictures, attempt }) {
  if (attempt) {
    return attemptView(attempt);
  }
  return (card && fitted(card.url, card.alt)) || (pictures && attemptPictures(pictures));
}

/** @param {Tally[]} [scores] */
export function scoresView(scores = []) {
  const sides = scores.map(({ name, face: code, points, gained }) =>
    h("li", face(code), h("span", name), h("b", points), gained > 0 && h("mark", signed(gained))),
  );
  return sides.length > 0 && h("ul.lesson-scores", sides);
}

/**
 * A step that names a card or phrases starts from those, and keeps its own inputs.
 * @param {{ position: string }} view
 * @param {ToolSetting} tool
 */
export function toolView({ position }, { name, card, phrases }) {
  const root = h(".lesson-tool");
  const lines = phrases.join("\n");
  /** @type {Partial<Inputs>} */
  const preset = {
    ...(card && { card }),
    ...(lines && { phrases: lines, matchPhrases: lines, mapPhrases: lines, phrase: phrases[0], search: phrases[0] }),
  };
  showLab(root, { key: card || lines ? `lab ${position}` : "lab", tool: name, preset });
  return root;
}
