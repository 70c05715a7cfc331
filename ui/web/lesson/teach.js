// The Teach page: choose a lesson, open its screens, and afterwards take or erase its answers.

/** @import { ListedLesson, RunningLesson, TeachCall, Teaching } from "../types.js" */

import { call } from "../calls.js";
import { button, dialog, fill, h } from "../dom.js";
import { saveCsv, saveText } from "../downloads.js";
import { patiently, showHitch } from "../link.js";
import { message } from "../messages.js";
import { loadSheets } from "../sheets.js";
import { carefulButton, outcome } from "../shelf/pieces.js";
import { filePicker, sendFile } from "../uploads.js";

async function saveAnswers() {
  saveCsv("lesson-answers.csv", await call("lesson-answers"));
}

/** @param {string} qr */
function offerDeskOnPhone(qr) {
  const box = h("", h("p", message("teach-desk-qr-warning")));
  const reveal = () => fill(box, h("img", { src: qr, alt: message("teach-desk-qr-alt"), width: 300 }));
  box.append(h(".row", button("", { onclick: reveal }, message("teach-desk-qr-show"))));
  dialog(message("teach-desk-on-phone"), box);
}

/** @param {HTMLElement} root */
export async function mount(root) {
  const [hitch, body, added] = [h(""), h(".shelf"), h("")];

  /**
   * @param {RunningLesson} running
   * @param {string | null} deskQr
   */
  function runningView({ id, title, ended, students, answers }, deskQr) {
    const erase = () => ask({ do: "erase", id });
    return [
      h("h2", { dir: "auto" }, ended ? message("teach-ended", { title }) : message("teach-running", { title })),
      h("p", ended ? message("teach-afterwards") : message("teach-two-screens")),
      h(
        ".row.shelf-buttons",
        h("a.button", { href: "/projector", target: "projector", class: { main: !ended } }, message("teach-projector")),
        h("a.button", { href: "/desk", target: "desk" }, message("teach-desk")),
        deskQr && !ended && button("", { onclick: () => offerDeskOnPhone(deskQr) }, message("teach-desk-on-phone")),
      ),
      h("p", message("teach-so-far", { students, answers })),
      h(
        ".row.shelf-buttons",
        button("", { onclick: saveAnswers, class: { main: ended } }, message("teach-save-answers")),
        carefulButton(message("teach-erase"), message("teach-erase-warning"), erase),
      ),
    ];
  }

  /** @param {boolean} hasClassroom */
  function introduction(hasClassroom) {
    return [
      h("h2", message("teach-pitch")),
      h("p", message("teach-how")),
      h("p", hasClassroom ? message("teach-with-phones") : message("teach-without-phones")),
    ];
  }

  /**
   * @param {ListedLesson} lesson
   * @param {boolean} isBusy
   */
  function lessonView({ id, fileName, isOwn, title, about, minutes, steps, text, fault }, isBusy) {
    const starting = { why: isBusy && message("lesson-erase-first"), onclick: () => start(id) };
    const outline = steps.map((step, place) =>
      h("li", { dir: "auto" }, h("b", `${place + 1}. ${step.title}`), h("p", step.notes)),
    );
    const summary = message("teach-outline", { steps: steps.length, minutes });
    return h(
      "li.paper",
      h("h2", { dir: "auto" }, title),
      isOwn && h("small", { dir: "auto" }, fileName),
      fault
        ? outcome(fault, true)
        : [h("p", { dir: "auto" }, about), h("details", h("summary", summary), h("ol.shelf-steps", outline))],
      h(
        ".row.shelf-buttons",
        !fault && button(".main", starting, message("teach-start")),
        text && button("", { onclick: () => saveText(fileName, text, "text/plain") }, message("teach-copy")),
        isOwn && carefulButton(message("shelf-delete"), message("shelf-no-undo"), () => ask({ do: "delete", id })),
      ),
    );
  }

  /** @param {Teaching} teaching */
  function show({ lessons, running, deskQr, trouble }) {
    const views = lessons.map((lesson) => lessonView(lesson, running !== null));
    const own = [
      h("h3", message("teach-own")),
      h("p", message("teach-own-note")),
      filePicker(message("teach-add"), add),
    ];
    fill(
      body,
      h(
        ".shelf-list",
        trouble && outcome(trouble, true),
        h("section.felt.shelf-form", running ? runningView(running, deskQr) : introduction(deskQr !== null)),
        h("section.felt.shelf-form", own, added),
      ),
      h("ul.shelf-list", views),
    );
  }

  /** @param {TeachCall} asked */
  async function ask(asked, box = hitch) {
    const answer = await patiently("teach", asked, box);
    if (answer.lessons) {
      show(/** @type {Teaching} */ (answer));
    }
    return answer;
  }

  /** @param {string} id */
  async function start(id) {
    root.scrollIntoView();
    showHitch(hitch, { wait: { task: message("teach-starting"), share: 0 } });
    await ask({ do: "start", id });
  }

  /** @param {File[]} files */
  async function add([file]) {
    const sent = await sendFile(file);
    const box = h("");
    fill(added, box);
    const { error } = "error" in sent ? sent : await ask({ do: "add", id: sent.id }, box);
    fill(added, error ? outcome(error, true) : outcome(message("teach-added")));
  }

  /** The lesson goes on in other windows, and a teacher's own files may be edited there too. */
  function catchUp() {
    if (!root.isConnected) {
      removeEventListener("visibilitychange", catchUp);
    } else if (!document.hidden) {
      ask({});
    }
  }

  await loadSheets("shelf/shelf");
  fill(root, hitch, body);
  addEventListener("visibilitychange", catchUp);
  ask({});
}
