// How a list of words was read, and what the bots would draw for each.

/** @import { ReadingChoice, Preview, PreviewedPrompt, ShownNotice } from "../types.js" */

import { button, h } from "../dom.js";
import { saveText } from "../downloads.js";
import { message } from "../messages.js";
import { lines } from "../pad.js";

const WORDS_IN_VIEW = 8;

/** @param {string[]} words */
export function wordRun(words) {
  return words.map((word, place) => [place > 0 && ", ", h("bdi", word)]);
}

/** @param {ShownNotice} notice */
function noticeView({ text, words, count }) {
  const rest = [...words.slice(WORDS_IN_VIEW), ...(count > words.length ? ["\u2026"] : [])];
  const more = message("shelf-more-words", { words: count - WORDS_IN_VIEW });
  return h(
    "li",
    `${text} `,
    h("strong", wordRun(words.slice(0, WORDS_IN_VIEW))),
    rest.length > 0 && h("details", h("summary", more), wordRun(rest)),
  );
}

/** @param {ShownNotice[]} notices */
export function noticesView(notices) {
  return notices.length > 0 && h("ul.shelf-notices", notices.map(noticeView));
}

/**
 * @param {string} label
 * @param {ReadingChoice} choice
 * @param {(value: string) => unknown} choose
 */
function choiceView(label, { chosen, offered }, choose) {
  const options = offered.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  const select = /** @type {HTMLSelectElement} */ (h("select", { "data-key": label }, options));
  select.addEventListener("change", () => choose(select.value));
  return h("label.field", label, select);
}

/** @param {PreviewedPrompt} previewed */
function promptView({ prompt, drawnAs, lines: strokes }) {
  const caption = h("span", { dir: "auto" }, prompt);
  if (drawnAs === null) {
    return h("li", h(".board.shelf-yours", message("shelf-cannot-draw")), caption);
  }
  const isItself = drawnAs.toLowerCase() === prompt.toLowerCase();
  const doodle = lines(strokes, message("shelf-doodle-of", { thing: drawnAs }));
  return h("li", doodle, caption, !isItself && h("small", message("shelf-drawn-as", { thing: drawnAs })));
}

/**
 * @param {Preview} preview
 * @param {(change: { layout?: string, encoding?: string }) => unknown} overrule
 */
export function previewView(
  { prompts, checked, drawable, cards, moreCards, notices, layout, encoding, csv },
  overrule,
) {
  return h(
    "section.paper.shelf-form.shelf-preview",
    h("h2", message("shelf-words-read", { prompts, cards: cards.length + moreCards })),
    noticesView(notices),
    choiceView(message("shelf-layout"), layout, (value) => overrule({ layout: value })),
    encoding && choiceView(message("shelf-encoding"), encoding, (value) => overrule({ encoding: value })),
    h(
      "p",
      checked < prompts
        ? message("shelf-can-draw-of-first", { drawable, prompts: checked })
        : message("shelf-can-draw", { drawable, prompts }),
      " ",
      drawable < checked && message("shelf-others-are-yours"),
    ),
    cards.map((card) => [h("h3", { dir: "auto" }, card.title), h("ul.shelf-doodles", card.prompts.map(promptView))]),
    moreCards > 0 && h("p", message("shelf-more-cards", { cards: moreCards })),
    button("", { onclick: () => saveText("preview.csv", csv) }, message("lab-save-table")),
  );
}
