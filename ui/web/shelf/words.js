// Own topic cards: the form in which they are typed or edited, and the sets that are kept.

/** @import { Preview, ShelfCall, ShelvedSet } from "../types.js" */
/** @import { Uploaded } from "../uploads.js" */

import { call } from "../calls.js";
import { button, fill, h, sleep, tab } from "../dom.js";
import { patiently, showHitch } from "../link.js";
import { message } from "../messages.js";
import { filePicker, sendFile } from "../uploads.js";
import { keptButtons, keptField, outcome } from "./pieces.js";
import { noticesView, previewView, wordRun } from "./word-preview.js";

/**
 * What the form holds besides its two fields. It outlasts a refresh, as they do.
 * @typedef {{ upload?: Uploaded, layout?: string, encoding?: string, editing?: { id: string, title: string } }} Draft
 */

const DRAFT = "shelf words draft";
const TYPING_PAUSE_MS = 600;

/** @returns {Draft} */
function draft() {
  return tab.get(DRAFT) ?? {};
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} hitch
 */
export async function mount(root, hitch) {
  const [list, heading, file, buttons] = [h("ul.shelf-list"), h("h2"), h(""), h(".row.shelf-buttons")];
  const [preview, result] = [h(""), h(".shelf-form")];
  const { example } = await ask({});
  const title = keptField("set name", message("shelf-set-name"), { maxlength: 80 });
  const typed = keptField("set words", message("shelf-set-words"), { rows: 6, placeholder: example });
  const hasWords = () => Boolean(draft().upload || typed.input.value.trim());
  let edits = 0;

  function asked() {
    const { upload, layout = "", encoding = "", editing } = draft();
    const words = { typed: typed.input.value, upload: upload?.id ?? "", layout, encoding };
    return { ...words, title: title.input.value, editing: editing?.id ?? "" };
  }

  /** @param {ShelvedSet} set */
  function setView(set) {
    return h(
      "li.paper",
      h("h2", { dir: "auto" }, message("shelf-deck-title", { title: set.title, cards: set.count })),
      h("p.shelf-sample", wordRun(set.sample), set.count > 1 && "\u2026"),
      keptButtons(set, ask, set.mayEdit && button("", { onclick: () => edit(set.id) }, message("shelf-edit"))),
    );
  }

  /** @param {ShelfCall} command */
  async function ask(command) {
    const answer = await patiently("topic-sets", command, hitch);
    if (answer.sets) {
      fill(list, answer.sets.map(setView));
    }
    return answer;
  }

  /** @param {number} pause */
  async function showPreview(pause) {
    const edit = ++edits;
    await sleep(hasWords() ? pause : 0);
    if (edit !== edits) {
      return;
    }
    if (!hasWords()) {
      fill(preview, list.children.length === 0 && h("p.paper", message("shelf-preview-here")));
      return;
    }
    const box = h("");
    showHitch(box, { wait: { task: message("shelf-previewing"), share: 0 } });
    const earlier = preview.querySelector(".shelf-preview");
    if (earlier) {
      box.hidden = true;
      earlier.setAttribute("aria-busy", "true");
      preview.append(box);
    } else {
      fill(preview, box);
    }
    const answer = await patiently("preview-words", asked(), box);
    if (edit === edits) {
      box.hidden = false;
      fill(preview, answer.cards ? previewView(/** @type {Preview} */ (answer), change) : box);
    }
  }

  /** @param {Draft} next */
  function setDraft(next) {
    const [earlier, { upload, editing }] = [draft().upload, next];
    if (earlier && earlier.id !== upload?.id) {
      call("discard", { uploads: [earlier.id] });
    }
    tab.set(DRAFT, next);
    fill(heading, editing ? message("shelf-editing", { title: editing.title }) : message("shelf-words-pitch"));
    fill(
      file,
      upload && [
        h("p", { dir: "auto" }, message("shelf-words-file", { name: upload.name })),
        button(".small", { onclick: () => setDraft({ editing }) }, message("shelf-put-back")),
      ],
    );
    fill(
      buttons,
      button(".main", { onclick: keep }, editing ? message("shelf-keep-changes") : message("shelf-keep-cards")),
      editing && button("", { onclick: startAfresh }, message("shelf-stop-editing")),
    );
    showPreview(0);
  }

  /** @param {Draft} changes */
  function change(changes) {
    setDraft({ ...draft(), ...changes });
  }

  function startAfresh() {
    title.set("");
    typed.set("");
    setDraft({});
  }

  /** @param {string} id */
  async function edit(id) {
    if (hasWords() && !draft().editing) {
      fill(result, outcome(message("shelf-form-in-use"), true));
      result.scrollIntoView({ block: "center" });
      return;
    }
    const opened = await call("open-words", { id });
    fill(result, opened.error && outcome(opened.error, true));
    if (opened.title && opened.typed) {
      title.set(opened.title);
      typed.set(opened.typed);
      setDraft({ editing: { id, title: opened.title }, layout: opened.layout });
      title.input.focus();
    }
  }

  /** @param {File[]} files */
  async function take([picked]) {
    const sent = await sendFile(picked);
    fill(result, "error" in sent && outcome(sent.error, true));
    if (!("error" in sent)) {
      setDraft({ upload: sent, editing: draft().editing });
    }
  }

  async function keep() {
    if (!hasWords()) {
      fill(result, outcome(message("shelf-no-words"), true));
      return;
    }
    const { sets, said = "", notices = [], error = "" } = await call("keep-words", asked());
    fill(result, sets ? [outcome(said), noticesView(notices)] : outcome(error, true));
    if (sets) {
      const unused = draft().upload && !draft().editing ? typed.input.value : "";
      fill(list, sets.map(setView));
      startAfresh();
      typed.set(unused);
    }
  }

  typed.input.addEventListener("input", () => {
    fill(result);
    if (!hasWords() && !draft().editing) {
      tab.set(DRAFT, {});
    }
    showPreview(TYPING_PAUSE_MS);
  });
  fill(
    root,
    h(
      "section.felt.shelf-form",
      heading,
      title.element,
      typed.element,
      filePicker(message("shelf-choose-words"), take),
      file,
      h("p", message("shelf-words-note")),
      buttons,
      result,
    ),
    h(".shelf-list", preview, list),
  );
  setDraft(draft());
}
