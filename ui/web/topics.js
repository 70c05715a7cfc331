// The six topic cards, each under its symbol.

import { button, h } from "./dom.js";
import { message } from "./messages.js";

const SYMBOLS = [["\u25CF", "circle"], ["\u25B2", "triangle"], ["\u25A0", "square"], ["\u25C6", "diamond"], ["\u2665\uFE0E", "heart"], ["\u2663\uFE0E", "club"]];

export const symbol = (place) => h("span.symbol", { role: "img", "aria-label": message("topic-symbol", { symbol: SYMBOLS[place][1] }) }, SYMBOLS[place][0]);

/** With `control(symbol, number)`, which gives a button's attributes, the prompts can be clicked. */
export function topicCards({ topics, options, level, secret }, control) {
  const card = (prompts, place) => {
    const row = (prompt, at) => {
      const own = secret?.symbol === place && secret.number === at + 1;
      const content = [h("b", at + 1), h("span", { dir: "auto" }, prompt), own && h("em", h("span", message("topic-yours"), " "), "\u270E")];
      return h("li", { class: { own } }, control ? button("", { ...control(place, at + 1), "data-key": `prompt ${place} ${at}` }, content) : h("", content));
    };
    return h(`.topic.${level}`, h("header", symbol(place), h("small", options.topics || control ? "" : message("topic-level", { level }))), h("ol", prompts.map(row)));
  };
  return h(".topics", topics.map(card));
}
