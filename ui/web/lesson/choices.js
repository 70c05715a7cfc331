// What the class votes on, before the reveal and after it.

/** @import { Child } from "../dom.js" */
/** @import { Choice } from "../types.js" */

import { button, face, h, percent } from "../dom.js";
import { sum } from "../figures/maths.js";
import { message } from "../messages.js";

/**
 * @param {string} kind
 * @param {number} share
 * @param {string} text
 */
function shareBar(kind, share, text) {
  return h(`.lesson-share.${kind}`, { style: { "--share": share } }, text);
}

/**
 * @param {Choice} choice
 * @param {number} allVotes
 */
function results({ note, votes, odds, voters }, allVotes) {
  return [
    note && h("b", note),
    voters &&
      h(
        ".lesson-voters",
        voters.map(([name, code]) => face(code, name)),
      ),
    votes !== undefined && shareBar("of-class", votes / allVotes, message("lesson-votes", { votes })),
    odds !== undefined && shareBar("of-model", odds, percent(odds)),
  ];
}

/**
 * @param {Choice[]} choices
 * @param {object} [options]
 * @param {(place: number) => unknown} [options.choose] Makes each choice a button.
 * @param {number | null} [options.chosen]
 * @param {(place: number) => Child} [options.below]
 */
export function choicesView(choices, { choose, chosen, below } = {}) {
  const allVotes = sum(choices.map(({ votes = 0 }) => votes));
  const hasCards = Boolean(choices[0]?.card);
  const items = choices.map((choice, place) => {
    const { card, label, right, barred } = choice;
    const content = card
      ? [h("img", { src: card.url, alt: card.alt, draggable: "false" }), h("b.lesson-slot", label)]
      : h("span", { dir: "auto" }, label);
    const mark = right && h("b.lesson-tick", { role: "img", "aria-label": message("lesson-the-right-one") }, "\u2713");
    const pressing = {
      why: barred && (card ? message("lesson-own-card") : label),
      "data-key": `choice ${place}`,
      "data-repeats": true,
    };
    const front = choose
      ? button(
          ".lesson-front",
          { ...pressing, "aria-pressed": place === chosen, onclick: () => choose(place) },
          content,
        )
      : h(".lesson-front", content, mark);
    const marks = {
      "is-right": right,
      "is-wrong": right === false,
      "is-chosen": place === chosen,
      "is-barred": barred,
    };
    return h(
      "li",
      { class: marks },
      h(".lesson-place", front),
      h(".lesson-results", results(choice, allVotes), below?.(place)),
    );
  });
  const style = { "--count": choices.length, "--half": Math.ceil(choices.length / 2) };
  return h(hasCards ? "ul.lesson-choices.of-cards" : "ul.lesson-choices.of-words", { style }, items);
}

/**
 * Says whose bars are whose.
 * @param {Choice[]} choices
 * @param {string | undefined} model
 */
export function choicesKey([{ votes, odds, voters }], model) {
  return (
    odds !== undefined &&
    h(
      "p.lesson-key",
      voters && h("span", message("lesson-key-seats")),
      votes !== undefined && shareBar("of-class", 1, message("lesson-key-class")),
      shareBar("of-model", 1, message("lesson-key-model", { model: model ?? "" })),
    )
  );
}
