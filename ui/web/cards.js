// Picture cards.

import { button, dialog, h } from "./dom.js";
import { message } from "./messages.js";

export const cardImage = (card) => h("img", { src: card.url, alt: card.alt, decoding: "async", draggable: "false" });
export const cardBack = () => h("img.back", { src: "/parlour/card/back", alt: "" });

const enlarge = (card) => dialog(message("card-closer"), h(".closer", cardImage(card)));

/** A card with a magnifier. With `onclick` it can be chosen; `why` says why not now. `marks` lie on top of it. */
export function cardView(card, { slot, chosen, onclick, why, marks, below } = {}) {
  const label = slot ? message("card-in-slot", { slot, alt: card.alt }) : card.alt;
  const picture = onclick
    ? button(".picture", { onclick, why, "aria-pressed": Boolean(chosen), "aria-label": label, "data-key": `card ${card.id}` }, cardImage(card))
    : h(".picture", { onclick: () => enlarge(card) }, cardImage(card));
  const zoom = { onclick: () => enlarge(card), "aria-label": message("card-enlarge-slot", { slot: slot ?? 0 }), title: message("card-enlarge"), "data-key": `zoom ${card.id}` };
  const lens = h("svg", { viewBox: "0 0 20 20", "aria-hidden": true }, h("circle", { cx: 8.5, cy: 8.5, r: 5 }), h("path", { d: "M12.5 12.5 17 17M6 8.5h5M8.5 6v5" }));
  return h(
    ".card",
    { class: { chosen } },
    h(".face-up", picture, slot && h("span.slot", { "aria-hidden": true }, slot), button(".zoom", zoom, lens), h(".marks", marks)),
    below,
  );
}

/** A large table lies in two rows, except at the reveal, where the votes need the height. */
export function cardRow(spec, cards) {
  const rows = cards.length > 8 && spec !== ".revealed" ? 2 : 1;
  return h(`.cards${spec}`, { style: { "--across": Math.ceil(cards.length / rows), "--rows": rows, "--across-upright": cards.length > 4 ? Math.ceil(cards.length / 2) : cards.length }, class: { many: cards.length > 7 } }, cards);
}
