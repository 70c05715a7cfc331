// Own topic cards, with a preview of what the bots can draw.

/** @import { Preview, PreviewedPrompt, ShelfCall, ShelvedSet } from "../types.js" */
/** @import { Uploaded } from "../uploads.js" */

import { call } from "../calls.js";
import { button, fill, h, sleep, tab } from "../dom.js";
import { saveText } from "../downloads.js";
import { patiently, showHitch } from "../link.js";
import { message } from "../messages.js";
import { lines } from "../pad.js";
import { filePicker, sendFile } from "../uploads.js";
import { keptButtons, keptField, outcome } from "./pieces.js";

const CHOSEN = "shelf chosen words";
const TYPING_PAUSE_MS = 600;

/** @returns {Uploaded | null} */
function chosen() {
  return tab.get(CHOSEN);
}

/** @param {PreviewedPrompt} previewed */
function promptView({ prompt, drawnAs, lines: strokes }) {
  if (drawnAs === null) {
    return h("li", lines([], message("shelf-cannot-draw")), h("span", { dir: "auto" }, `\u2717 ${prompt}`));
  }
  const isItself = drawnAs.toLowerCase() === prompt.toLowerCase();
  const caption = isItself ? prompt : message("shelf-drawn-as", { prompt, thing: drawnAs });
  return h("li", lines(strokes, message("shelf-doodle-of", { thing: drawnAs })), h("span", { dir: "auto" }, caption));
}

/** @param {Preview} preview */
function previewView({ prompts, drawable, cards, moreCards, csv }) {
  return h(
    "section.paper.shelf-form",
    h("h2", message("shelf-can-draw", { drawable, prompts })),
    cards.map((card) => [h("h3", { dir: "auto" }, card.title), h("ul.shelf-doodles", card.prompts.map(promptView))]),
    moreCards > 0 && h("p", message("shelf-more-cards", { cards: moreCards })),
    button("", { onclick: () => saveText("preview.csv", csv) }, message("lab-save-table")),
  );
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} hitch
 */
export async function mount(root, hitch) {
  const [list, file, preview, result] = [h("ul.shelf-list"), h(""), h(""), h("")];
  const { example } = await ask({});
  const title = keptField("set name", message("shelf-set-name"), { maxlength: 80 });
  const typed = keptField("set words", message("shelf-set-words"), { rows: 6, placeholder: example });
  const asked = () => ({ title: title.input.value, typed: typed.input.value, upload: chosen()?.id ?? "" });
  const hasWords = () => Boolean(chosen() || typed.input.value.trim());
  let edits = 0;

  /** @param {ShelvedSet[]} sets */
  function showSets(sets) {
    const views = sets.map((set) => {
      const heading = h("h2", { dir: "auto" }, message("shelf-deck-title", { title: set.title, cards: set.count }));
      return h("li.paper", heading, keptButtons(set, ask));
    });
    fill(list, views);
  }

  /** @param {ShelfCall} command */
  async function ask(command) {
    const answer = await patiently("topic-sets", command, hitch);
    if (answer.sets) {
      showSets(answer.sets);
    }
    return answer;
  }

  async function showPreview() {
    const edit = ++edits;
    await sleep(hasWords() ? TYPING_PAUSE_MS : 0);
    if (edit !== edits) {
      return;
    }
    const box = h("");
    showHitch(box, { wait: { task: message("shelf-previewing"), share: 0 } });
    fill(preview, hasWords() ? box : h("p.paper", message("shelf-preview-here")));
    const answer = hasWords() ? await patiently("preview-words", asked(), box) : {};
    if ("cards" in answer) {
      fill(box, previewView(/** @type {Preview} */ (answer)));
    }
  }

  /** @param {Uploaded | null} upload */
  function choose(upload) {
    const earlier = chosen();
    if (earlier && earlier.id !== upload?.id) {
      call("discard", { uploads: [earlier.id] });
    }
    tab.set(CHOSEN, upload);
    fill(
      file,
      upload && [
        h("p", { dir: "auto" }, message("shelf-words-file", { name: upload.name })),
        button(".small", { onclick: () => choose(null) }, message("shelf-put-back")),
      ],
    );
    showPreview();
  }

  /** @param {File[]} files */
  async function take([picked]) {
    const sent = await sendFile(picked);
    fill(result, "error" in sent && outcome(sent.error, true));
    if (!("error" in sent)) {
      choose(sent);
    }
  }

  async function keep() {
    const { sets, error } = hasWords() ? await call("keep-words", asked()) : { error: message("shelf-no-words") };
    fill(result, sets ? outcome(message("shelf-set-kept")) : outcome(error ?? "", true));
    if (sets) {
      showSets(sets);
      title.empty();
      if (!chosen()) {
        typed.empty();
      }
      choose(null);
    }
  }

  typed.input.addEventListener("input", showPreview);
  fill(
    root,
    h(
      "section.felt.shelf-form",
      h("h2", message("shelf-words-pitch")),
      title.element,
      typed.element,
      filePicker(message("shelf-choose-words"), take),
      file,
      h("p", message("shelf-words-note")),
      button(".main", { onclick: keep }, message("shelf-keep-cards")),
      result,
    ),
    h(".shelf-list", preview, list),
  );
  choose(chosen());
}
