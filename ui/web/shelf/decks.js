// Own picture decks.

/** @import { ShelfCall, ShelvedDeck } from "../types.js" */
/** @import { Uploaded } from "../uploads.js" */

import { call } from "../calls.js";
import { cardImage } from "../cards.js";
import { button, fill, h, tab } from "../dom.js";
import { patiently } from "../link.js";
import { message } from "../messages.js";
import { filePicker, sendFile } from "../uploads.js";
import { keptButtons, keptField, outcome } from "./pieces.js";

const CHOSEN = "shelf chosen files";
const NAMES_SHOWN = 6;

/** @returns {Uploaded[]} */
function chosen() {
  return tab.get(CHOSEN) ?? [];
}

/** The rows and columns by which each picture or page is cut up. */
function sheetFields() {
  const attributes = { inputmode: "numeric", maxlength: 2, placeholder: "1" };
  const rows = keptField("sheet rows", message("shelf-sheet-rows"), attributes);
  const columns = keptField("sheet columns", message("shelf-sheet-columns"), attributes);
  const element = h(
    "details",
    { open: Boolean(rows.input.value || columns.input.value) },
    h("summary", message("shelf-sheet")),
    h(".shelf-grid", rows.element, columns.element),
  );

  /** @param {HTMLInputElement} input */
  function count(input) {
    return Number.parseInt(input.value.normalize("NFKC").trim() || "1", 10) || 0;
  }

  function reset() {
    rows.set("");
    columns.set("");
  }

  return { element, reset, grid: () => ({ rows: count(rows.input), columns: count(columns.input) }) };
}

/**
 * @param {boolean} takesFolders
 * @param {() => unknown} made
 */
function newDeckForm(takesFolders, made) {
  const title = keptField("deck name", message("shelf-deck-name"), { maxlength: 80 });
  const folder = keptField("deck folder", message("shelf-deck-folder"));
  const sheet = sheetFields();
  const [files, progress, result] = [h(""), h(""), h("")];
  /** @type {Promise<unknown>} */
  let sending = Promise.resolve();
  let isMaking = false;
  let areUsed = false; // The chosen files have made a deck, and stay only in case they are to be cut up.

  /** @param {Uploaded[]} uploads */
  function choose(uploads) {
    tab.set(CHOSEN, uploads);
    const names = uploads.slice(0, NAMES_SHOWN).map(({ name }) => name);
    const listed = `${names.join(", ")}${uploads.length > NAMES_SHOWN ? "\u2026" : ""}`;
    fill(
      files,
      uploads.length > 0 && [
        h("p", { dir: "auto" }, message("shelf-files-chosen", { files: uploads.length, names: listed })),
        button(".small", { onclick: putBack }, message("shelf-put-back")),
      ],
    );
  }

  function putBack() {
    call("discard", { uploads: chosen().map(({ id }) => id) });
    choose([]);
  }

  /** @param {File[]} picked */
  async function send(picked) {
    fill(result);
    for (const file of picked) {
      fill(progress, outcome(message("upload-sending", { name: file.name })));
      const sent = await sendFile(file);
      if ("error" in sent) {
        result.append(outcome(message("shelf-file-refused", { name: file.name, cause: sent.error }), true));
      } else {
        choose([...chosen(), sent]);
      }
    }
    fill(progress);
  }

  async function make() {
    if (isMaking) {
      return;
    }
    isMaking = true;
    await sending;
    fill(result);
    const asked = { title: title.input.value, folder: folder.input.value, uploads: chosen().map(({ id }) => id) };
    const attempt = `${Math.random()}`;
    const {
      said,
      maySplit,
      skipped = [],
    } = await patiently("new-deck", { attempt, ...asked, ...sheet.grid() }, result);
    isMaking = false;
    if (said) {
      const leftOut = skipped.map((line) => h("li", { dir: "auto" }, line));
      fill(result, outcome(said), skipped.length > 0 && [h("p", message("shelf-left-out")), h("ul", leftOut)]);
      made();
      sheet.element.toggleAttribute("open", maySplit);
      areUsed = Boolean(maySplit);
      if (!maySplit) {
        choose([]);
        title.set("");
        folder.set("");
        sheet.reset();
      }
    }
  }

  /** @param {File[]} picked */
  function take(picked) {
    if (areUsed) {
      areUsed = false;
      putBack();
    }
    sending = sending.then(() => send(picked));
  }

  choose(chosen());
  return [
    title.element,
    filePicker(message("shelf-choose-pictures"), take, { multiple: true }),
    files,
    progress,
    takesFolders && folder.element,
    sheet.element,
    button(".main", { onclick: make }, message("shelf-make-deck")),
    result,
  ];
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} hitch
 */
export async function mount(root, hitch) {
  const [list, eyes] = [h("ul.shelf-list"), h("p")];

  /** @param {ShelvedDeck} deck */
  function deckView(deck) {
    return h(
      "li.paper",
      h("h2", { dir: "auto" }, message("shelf-deck-title", { title: deck.title, cards: deck.count })),
      h(".shelf-fan", deck.cards.map(cardImage)),
      h("p", deck.enough),
      keptButtons(deck, ask),
    );
  }

  /** @param {ShelfCall} asked */
  async function ask(asked) {
    const answer = await patiently("decks", asked, hitch);
    if (answer.decks) {
      fill(list, answer.decks.map(deckView));
      fill(hitch, answer.trouble && outcome(answer.trouble, true));
    }
    return answer;
  }

  const { takesFolders = false } = await ask({});
  const form = newDeckForm(takesFolders, () => ask({}));
  const introduction = [h("h2", message("shelf-decks-pitch")), h("p", message("shelf-decks-note")), eyes];
  fill(root, h("section.felt.shelf-form", introduction, form), list);
  const unseen = root.appendChild(h("", { hidden: true }));
  fill(eyes, (await patiently("eyes", {}, unseen)).warning);
}
