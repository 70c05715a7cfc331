// What opens over the projector's scene: why the model voted as it did, and a drawing in the Lab.

/** @import { Entry, ExplainedCard, Why } from "../types.js" */

import { dialog, fill, h } from "../dom.js";
import { angleFigure } from "../figures/angle.js";
import { spotlight, standsOut } from "../figures/pixels.js";
import { showLab } from "../lab/tools.js";
import { patiently } from "../link.js";
import { message } from "../messages.js";

/**
 * @param {string} title
 * @param {HTMLElement} body
 */
function overlay(title, body) {
  dialog(title, body, message("lesson-return")).classList.add("large-type", "lesson-overlay");
}

/**
 * @param {HTMLElement} box
 * @param {ExplainedCard} card
 * @param {string} phrase
 */
async function explain(box, { digest }, phrase) {
  const hitch = h("");
  fill(box, h("p.lab-hint", message("lab-covering"), h("br"), h("progress")), hitch);
  const { picture, parts, cosine = 0 } = await patiently("lab-look", { picture: { card: digest }, phrase }, hitch);
  if (picture && parts) {
    const figures = h(
      ".fig-row",
      spotlight(picture, message("looks-lit-alt"), parts),
      angleFigure(picture, phrase, cosine),
    );
    fill(box, figures, h("p", standsOut(parts) ? message("looks-lit") : message("looks-nothing-helps")));
  }
}

/** @param {Why} why */
export async function showWhy({ phrase, clue, cards }) {
  const boxes = cards.map(() => h(".lesson-part.lesson-explained"));
  const columns = cards.map(({ caption }, place) => h(".lab-pair", h("b.fig-headline", caption), boxes[place]));
  const note = clue === phrase ? message("lesson-why-note") : message("lesson-why-note-translated", { clue });
  overlay(message("lesson-why"), h(".felt.lesson-part", h(".fig-row", columns), h("p", note)));
  for (const [place, card] of cards.entries()) {
    await explain(boxes[place], card, phrase);
  }
}

/**
 * @param {Entry} entry
 * @param {string} prompt
 * @param {string} question
 */
export function openInLab({ id, name, strokes, guesses }, prompt, question) {
  const root = h(".lesson-tool");

  /** @param {string} tool */
  function turnTo(tool) {
    showLab(root, {
      key: `lab ${question} ${id}`,
      tool,
      turnTo,
      offered: ["How it works", "Where it looks", "Compare"],
      preset: {
        source: "draw",
        strokes: strokes ?? [],
        phrase: prompt,
        phrases: [...new Set([prompt, ...guesses])].join("\n"),
      },
    });
  }

  overlay(message("lesson-in-the-lab", { name }), root);
  turnTo("Where it looks");
}
