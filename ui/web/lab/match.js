// Match: pictures against phrases, and a search of the deck.

/** @import { Matrix, Search } from "../types.js" */
/** @import { Inputs, Rows, Workbench } from "./workbench.js" */

import { button, chips, fill, h } from "../dom.js";
import { matrix } from "../figures/matrix.js";
import { twoPlaces } from "../figures/numbers.js";
import { fitted } from "../figures/pixels.js";
import { message } from "../messages.js";
import { pickCards } from "./card-picker.js";
import { chosenPicture, linesOf, padField, pictureField, textField } from "./fields.js";

/**
 * @param {Matrix} answer
 * @returns {Rows}
 */
export function matrixRows({ pictures, phrases, cosines }) {
  return pictures.flatMap(([picture], row) =>
    phrases.map((phrase, column) => ({ picture, phrase, cosine: cosines[row][column] })),
  );
}

/**
 * @param {Workbench} bench
 * @param {() => unknown} changed
 */
function cardsField(bench, changed) {
  function pick() {
    pickCards(bench.stock.cards, bench.inputs.matchCards, bench.stock.limits.cards, (matchCards) => {
      bench.set({ matchCards });
      changed();
    });
  }

  const cards = bench.inputs.matchCards.map((id) => h("img", { src: bench.card(id)?.url, alt: bench.card(id)?.alt }));
  return [
    h(".lab-chosen-cards", { onclick: pick }, cards),
    h(".row", button("", { onclick: pick, "data-key": "choose cards" }, message("match-choose-cards"))),
  ];
}

/** @param {Workbench} bench */
function matrixWay(bench) {
  /** @param {Matrix} answer */
  function show(answer) {
    const pictures = answer.pictures.map(([alt, src]) => h("img", { src, alt }));
    bench.table = matrixRows(answer);
    fill(
      bench.answer,
      h("p.fig-headline", message("match-matrix")),
      h(".lab-centred", matrix(pictures, answer.phrases, answer.cosines)),
    );
  }

  function update() {
    const { deck, matchCards, matchPhrases, source } = bench.inputs;
    const own = source === "card" ? null : chosenPicture(bench);
    const pictures = [...matchCards.map((card) => ({ deck, card })), ...(own ? [own] : [])];
    const phrases = linesOf(matchPhrases);
    if (pictures.length > 0 && phrases.length > 0) {
      bench.ask("lab-matrix", { pictures, phrases }, show);
    } else {
      bench.hint(message("lab-needs-picture-and-phrase"));
    }
  }

  update();
  return [
    pictureField(bench, update, cardsField),
    textField(bench, "matchPhrases", message("lab-phrases-label"), 4, update),
  ];
}

/**
 * @param {Workbench} bench
 * @param {Search} search
 */
function showFound(bench, { found }) {
  const cards = found.slice(0, bench.stock.limits.found).map(([id, cosine]) => {
    const { url = "", alt = "" } = bench.card(id) ?? {};
    return h(".lab-pair", fitted(url, alt), h("b", twoPlaces(cosine)));
  });
  bench.table = found.map(([id, cosine]) => ({ card: bench.card(id)?.name ?? id, cosine }));
  fill(bench.answer, h("p.fig-headline", message("match-found")), h(".lab-found", cards));
}

/** @param {Workbench} bench */
function textWay(bench) {
  function update() {
    const { deck, search } = bench.inputs;
    if (search.trim()) {
      bench.ask("lab-search", { deck, phrase: search.trim() }, (found) => showFound(bench, found));
    } else {
      bench.hint(message("match-type-something"));
    }
  }

  update();
  return textField(bench, "search", message("match-search-for"), 1, update);
}

/** @param {Workbench} bench */
function sketchWay(bench) {
  function update() {
    const { deck, strokes } = bench.inputs;
    if (strokes.length > 0) {
      bench.ask("lab-search", { deck, picture: { strokes } }, (found) => showFound(bench, found));
    } else {
      bench.hint(message("match-draw-something"));
    }
  }

  update();
  return h(".lab-picture", { "data-source": "draw" }, padField(bench, update));
}

/** @param {Workbench} bench */
export function mount(bench) {
  /** @type {[Inputs["matchWay"], string][]} */
  const titles = [
    ["matrix", message("match-way-matrix")],
    ["text", message("match-way-text")],
    ["sketch", message("match-way-sketch")],
  ];

  function show() {
    const chooser = chips(message("tool-match"), titles, bench.inputs.matchWay, (matchWay) => {
      bench.set({ matchWay });
      show();
    });
    const way = { matrix: matrixWay, text: textWay, sketch: sketchWay }[bench.inputs.matchWay];
    fill(bench.controls, h(".lab-tabs", chooser), way(bench));
  }

  show();
}
