// Asks a Dixit puzzle: find the card, lay a decoy, or give a clue.

/** @import { Stage } from "./stage.js" */
/** @import { Answer, CardPuzzle, ShownCard } from "./types.js" */

import { cardRow, cardView } from "./cards.js";
import { toggled, withVoteOrMarker } from "./choices.js";
import { button, face, fill, h, quoted, tab } from "./dom.js";
import { submits } from "./keys.js";
import { message } from "./messages.js";
import { sound } from "./sounds.js";

/** @typedef {Required<Omit<Answer, "strokes">>} Draft */

/**
 * @param {CardPuzzle} puzzle
 * @param {Draft} draft
 * @returns {string | null} Why the answer cannot be given yet.
 */
function missing(puzzle, { cards, red, text }) {
  if (cards.length < puzzle.fewest) {
    return message("puzzle-pick-first", { cards: puzzle.fewest });
  }
  if (puzzle.placesMarker && red === null) {
    return message("dixit-place-marker-first");
  }
  return puzzle.kind === "clue" && !text.trim() ? message("dixit-type-clue-first") : null;
}

/**
 * @param {Stage} stage
 * @param {CardPuzzle} puzzle
 * @param {string} key Where the tab keeps the choices.
 * @param {(answer: Answer) => void} submit
 */
export function askCardPuzzle(stage, puzzle, key, submit) {
  /** @type {Draft} */
  const draft = tab.get(key) ?? { cards: [], red: null, text: "" };
  const isClue = puzzle.kind === "clue";
  const [table, go] = [h(""), h("")];
  const input = /** @type {HTMLInputElement} */ (
    h("input", {
      value: draft.text,
      dir: "auto",
      autocomplete: "off",
      "aria-label": message("clue-yours"),
      placeholder: message("clue-placeholder"),
    })
  );

  function changed() {
    tab.set(key, draft);
    const attributes = { why: missing(puzzle, draft), onclick: () => submit(draft), "data-key": "answer" };
    fill(go, button(".main", attributes, message("puzzle-confirm", { kind: puzzle.kind })));
  }

  /** @param {ShownCard} card */
  function pick({ id }) {
    if (puzzle.placesMarker) {
      const { slots, red } = withVoteOrMarker({ slots: draft.cards, red: draft.red }, id);
      Object.assign(draft, { cards: slots, red });
    } else {
      draft.cards = isClue ? [id] : toggled(draft.cards, id, puzzle.most);
    }
    sound("card");
    deal();
    if (isClue) {
      input.focus();
    }
  }

  function deal() {
    const views = puzzle.cards.map((card) => {
      const isChosen = draft.cards.includes(card.id);
      const marks = [
        isChosen && h("span.mark", message("mark-your-choice")),
        draft.red === card.id && h("span.mark.red", message("mark-red")),
      ];
      return cardView(card, { chosen: isChosen || draft.red === card.id, marks, onclick: () => pick(card) });
    });
    fill(table, cardRow(".hand", views));
    changed();
  }

  input.addEventListener("input", () => {
    draft.text = input.value;
    changed();
  });
  input.addEventListener("keydown", (event) => {
    if (submits(event)) {
      go.querySelector("button")?.click();
    }
  });
  const { teller } = puzzle;
  const whose = message("clue-of", { name: teller.name });
  const banner = !isClue && h(".clue", face(teller.face), teller.character && h("span", whose), quoted(puzzle.clue));
  deal();
  stage.say(puzzle.task);
  stage.offer(!isClue && go);
  stage.show(h(`section.felt.puzzle.${puzzle.kind}-puzzle`, banner, table, isClue && h(".row.clue-form", input, go)));
}
