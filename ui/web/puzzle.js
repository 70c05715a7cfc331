// Asks any puzzle, and shows how the answer fared.

/** @import { Child } from "./dom.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Answer, CardPuzzle, DrawPuzzle, GuessPuzzle, MarkedCard, Outcome } from "./types.js" */

import { suggestionList } from "./advice.js";
import { askCardPuzzle } from "./card-puzzle.js";
import { cardImage, cardRow, cardView } from "./cards.js";
import { button, face, h, quoted } from "./dom.js";
import { message } from "./messages.js";
import { lines } from "./pad.js";
import { drawAgainstClock, isBegun } from "./timed-drawing.js";

const DRAWING_MS = 3500;

/**
 * @param {Stage} stage
 * @param {DrawPuzzle} puzzle
 * @param {string} key
 * @param {(answer: Answer) => void} submit
 */
function askDrawPuzzle(stage, { task, prompt, seconds }, key, submit) {
  async function draw() {
    const labels = { label: message("skill-name", { skill: "draw" }), passLabel: message("puzzle-done-drawing") };
    const drawn = await drawAgainstClock((pad) => stage.show(pad), stage.hitch, {
      key,
      prompt,
      seconds,
      unaided: true,
      ...labels,
    });
    if (drawn) {
      stage.offer(button(".main", { onclick: () => submit({ strokes: drawn.strokes }) }, message("puzzle-hand-in")));
      submit({ strokes: drawn.strokes });
    }
  }
  stage.say(task);
  stage.offer();
  if (isBegun(key)) {
    draw();
  } else {
    const go = button(".main", { onclick: draw, "data-key": "answer" }, message("go"));
    stage.show(h("section.felt.ready.draw-puzzle", h("p", message("puzzle-your-prompt")), h("h2", prompt), go));
  }
}

/**
 * @param {Stage} stage
 * @param {GuessPuzzle} puzzle
 * @param {(answer: Answer) => void} submit
 */
function askGuessPuzzle(stage, puzzle, submit) {
  const choices = puzzle.prompts.map((text) => h("li", button("", { onclick: () => submit({ text }) }, text)));
  const drawing = lines(puzzle.lines, message("puzzle-bots-drawing"), DRAWING_MS);
  stage.say(puzzle.task);
  stage.offer();
  stage.show(h("section.felt.guess-puzzle", drawing, h("ul.prompts", choices)));
}

/**
 * @param {Stage} stage
 * @param {CardPuzzle | DrawPuzzle | GuessPuzzle} puzzle
 * @param {string} key Where the tab keeps a half-made answer.
 * @param {(answer: Answer) => void} submit
 */
export function askPuzzle(stage, puzzle, key, submit) {
  if (puzzle.kind === "draw") {
    askDrawPuzzle(stage, puzzle, key, submit);
  } else if (puzzle.kind === "guess") {
    askGuessPuzzle(stage, puzzle, submit);
  } else {
    askCardPuzzle(stage, puzzle, key, submit);
  }
}

/**
 * @param {MarkedCard} card
 * @returns {HTMLElement}
 */
function markedCard(card) {
  const voters = card.voters.map((seat) => h("li", face(seat.face, message("puzzle-voted", { name: seat.name }))));
  const marks = card.marks.map((mark) => h("span.mark", mark));
  const view = cardView(card, { slot: card.slot ?? undefined, marks, below: h("ul.voters.many", voters) });
  view.classList.toggle("told", card.isStory);
  return view;
}

/**
 * @param {Stage} stage
 * @param {Outcome} outcome
 * @param {Child[]} buttons
 */
export function showOutcome(stage, outcome, ...buttons) {
  const { success, clue, cards, drawings, details, suggestions } = outcome;
  const figures = drawings.map((each) =>
    h("figure", lines(each.lines, each.caption, 1200), h("figcaption", each.caption)),
  );
  const sign = success ? message("puzzle-solved") : message("puzzle-missed");
  stage.say(outcome.headline);
  stage.offer(buttons);
  stage.show(
    h(
      "section.felt.puzzle.outcome",
      { class: { solved: success } },
      h(".row", h("p.sign", sign), clue && h(".clue", quoted(clue))),
      cards.length > 0 && cardRow(".shown", cards.map(markedCard)),
      figures.length > 0 && h(".figures", figures),
      h("p.caption", details.join(" ")),
      suggestions.length > 0 &&
        h(
          ".better",
          h("span.decoys", cardImage(suggestions[0].card), message("advice-try")),
          suggestionList(suggestions),
        ),
    ),
  );
}
