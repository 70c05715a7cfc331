// The clues and drawings that the bots remember from this player.

/** @import { Memory, MemoryCall } from "../types.js" */

import { cardImage } from "../cards.js";
import { button, fill, h, quoted } from "../dom.js";
import { saveText } from "../downloads.js";
import { patiently } from "../link.js";
import { message } from "../messages.js";
import { lines } from "../pad.js";
import { carefulButton, pager } from "./pieces.js";

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} hitch
 */
export function mount(root, hitch) {
  const pages = { clue_page: 0, drawing_page: 0 };

  /** @param {Memory} memory */
  function cluesView({ clueCount, cluePages, clues, csv }) {
    const entries = clues.map(({ id, clue, card }) =>
      h(
        "li",
        card ? cardImage(card) : h("small", message("memory-deck-deleted")),
        quoted(clue),
        button(".small", { onclick: () => ask({ forget: "clues", clue: id }) }, message("memory-erase-clue")),
      ),
    );
    const forgetAll = () => ask({ forget: "clues" });
    return h(
      "section.felt.shelf-form.shelf-wide",
      h("h2", message("memory-clues", { clues: clueCount })),
      h("p", message("memory-eyes-only")),
      clueCount > 0 && [
        h("ul.shelf-memories", entries),
        pager(pages.clue_page, cluePages, (page) => ask({ clue_page: page })),
        h(
          ".row",
          button("", { onclick: () => saveText("memory.csv", csv) }, message("lab-save-table")),
          carefulButton(message("memory-erase-clues"), message("memory-erase-clues-warning"), forgetAll),
        ),
      ],
    );
  }

  /** @param {Memory} memory */
  function drawingsView({ drawingCount, drawingPages, drawings }) {
    const entries = drawings.map(([id, strokes, prompt]) =>
      h(
        "li",
        lines(strokes, message("drawing-alt-yours", { prompt })),
        h("span", { dir: "auto" }, prompt),
        button(".small", { onclick: () => ask({ forget: "drawings", prompt: id }) }, message("memory-erase")),
      ),
    );
    const forgetAll = () => ask({ forget: "drawings" });
    return h(
      "section.felt.shelf-form.shelf-wide",
      h("h2", message("memory-drawings", { drawings: drawingCount })),
      drawingCount > 0 && [
        h("ul.shelf-memories", entries),
        pager(pages.drawing_page, drawingPages, (page) => ask({ drawing_page: page })),
        h(".row", carefulButton(message("memory-erase-drawings"), message("memory-erase-drawings-warning"), forgetAll)),
      ],
    );
  }

  /** @param {MemoryCall} asked */
  async function ask(asked) {
    pages.clue_page = asked.clue_page ?? pages.clue_page;
    pages.drawing_page = asked.drawing_page ?? pages.drawing_page;
    const answer = await patiently("memory", { ...asked, ...pages }, hitch);
    if (answer.clues) {
      const memory = /** @type {Memory} */ (answer);
      fill(root, cluesView(memory), drawingsView(memory));
    }
  }

  ask({});
}
