// Map: cards and phrases on one sheet, with their true neighbours.

/** @import { Atlas, Gap } from "../types.js" */
/** @import { Workbench } from "./workbench.js" */

import { button, chips, fill, h } from "../dom.js";
import { twoPlaces } from "../figures/numbers.js";
import { message } from "../messages.js";
import { linesOf, textField } from "./fields.js";

/** @param {Gap} gap */
function gapView({ pictures, clues, distance, apart }) {
  const spots = [...pictures, ...clues];
  const [xs, ys] = [spots.map(([x]) => x), spots.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const r = Math.max(width, height) / 90;
  const label = message("map-gap", { apart, distance: twoPlaces(distance) });
  const dots = h(
    "svg.lab-gap",
    { viewBox: `${left - r} ${top - r} ${width + 2 * r} ${height + 2 * r}`, role: "img", "aria-label": label },
    pictures.map(([cx, cy]) => h("circle.of-picture", { cx, cy, r })),
    clues.map(([cx, cy]) => h("circle.of-text", { cx, cy, r })),
  );
  return [h("p.fig-headline", label), h(".fig-room", dots), h("p", message("map-gap-note"))];
}

/**
 * @param {Workbench} bench
 * @param {Atlas} atlas
 * @param {HTMLElement} beside It names what is chosen, and shows its nearest cards.
 */
function sheetView(bench, atlas, beside) {
  const [width, height] = atlas.size;
  const links = h("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true });
  /** @param {number} place */
  const cardAt = (place) => bench.card(atlas.cards[place].card) ?? bench.stock.cards[0];
  /** @param {number} place */
  const picture = (place) => h("img", { src: `${cardAt(place).url}?small`, alt: cardAt(place).alt });
  /** @param {[number, number]} at */
  const pinned = ([x, y]) => ({ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });

  /**
   * @param {[number, number]} from
   * @param {number[]} places
   */
  function link(from, places) {
    fill(
      links,
      places.map((place) => h("path", { d: `M${from}L${atlas.cards[place].at}` })),
    );
    for (const [place, card] of cards.entries()) {
      card.classList.toggle("is-near", places.includes(place));
    }
  }

  /** @param {number} place */
  function chooseCard(place) {
    const { at, neighbours } = atlas.cards[place];
    link(at, neighbours);
    fill(beside, h("p", message("map-neighbours")), h(".lab-nearest", [place, ...neighbours].map(picture)));
  }

  /** @param {number} place */
  function choosePhrase(place) {
    const { at, text, nearest } = atlas.phrases[place];
    link(
      at,
      nearest.map(([card]) => card),
    );
    const found = nearest.map(([card, cosine]) => h("span", picture(card), twoPlaces(cosine)));
    fill(beside, h("p", { dir: "auto" }, message("map-nearest", { phrase: text })), h(".lab-nearest", found));
  }

  const cards = atlas.cards.map(({ at }, place) =>
    button(".lab-map-card", { style: pinned(at), onclick: () => chooseCard(place) }, picture(place)),
  );
  const phrases = atlas.phrases.map(({ at, text }, place) =>
    button(".lab-map-phrase", { style: pinned(at), "aria-label": text, onclick: () => choosePhrase(place) }, place + 1),
  );
  const key = atlas.phrases.map(({ text }, place) =>
    h("li", { dir: "auto" }, h("b.lab-letter", { style: { "--hue": 42 } }, place + 1), " ", text),
  );
  choosePhrase(phrases.length - 1);
  const { dimensions, neighboursKept: kept } = atlas;
  return [
    h("ul.lab-map-key", key),
    h(".fig-room", h(".lab-map", { style: { "--aspect": width / height, "--across": width } }, links, cards, phrases)),
    h("p", message("map-distorts", { dimensions, kept })),
  ];
}

/** @param {Workbench} bench */
export function mount(bench) {
  const beside = h(".lab-beside.lab-map-beside");
  const field = textField(bench, "mapPhrases", message("map-phrases"), 5, update);

  /** @param {Atlas} atlas */
  function show(atlas) {
    bench.table = [
      ...atlas.cards.map(({ card, at: [x, y] }) => ({ name: bench.card(card)?.name ?? card, x, y })),
      ...atlas.phrases.map(({ text, at: [x, y] }) => ({ name: text, x, y })),
    ];
    fill(beside);
    field.style.display = bench.inputs.showsGap ? "none" : "";
    fill(bench.answer, bench.inputs.showsGap ? gapView(atlas.gap) : sheetView(bench, atlas, beside));
  }

  function update() {
    const phrases = linesOf(bench.inputs.mapPhrases);
    if (phrases.length > 0) {
      bench.ask("lab-map", { deck: bench.inputs.deck, phrases }, show);
    } else {
      bench.hint(message("match-type-something"));
    }
  }

  /** @type {[boolean, string][]} */
  const views = [
    [false, message("map-view-neighbours")],
    [true, message("map-view-gap")],
  ];
  const chooser = chips(message("tool-map"), views, bench.inputs.showsGap, (showsGap) => {
    bench.set({ showsGap });
    update();
  });
  fill(bench.controls, h(".lab-tabs", chooser), beside, field);
  bench.answer.append(h("p.lab-hint", message("map-laying-out")));
  update();
}
