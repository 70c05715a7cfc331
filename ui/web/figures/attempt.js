// An attempt to fool the model, and the form in which it is made.

/** @import { ShownAttempt, ShownChallenge, Trial } from "../types.js" */

import { button, chips, face, h, range } from "../dom.js";
import { submits } from "../keys.js";
import { message } from "../messages.js";
import { oddsBars } from "./bars.js";
import { fitted } from "./pixels.js";

/** @param {string[]} pictures */
export function attemptPictures(pictures) {
  return h(
    ".fig-row",
    pictures.map((url, place) => fitted(url, message("fool-picture", { place: place + 1 }))),
  );
}

/** @param {ShownAttempt} attempt */
export function attemptView(attempt) {
  return h(
    ".fig-attempt",
    h("p.fig-headline", { dir: "auto" }, attempt.verdict && h("mark", attempt.verdict), " ", attempt.finding),
    attempt.notice && h("p.warning", attempt.notice),
    h(".fig-row", attemptPictures(attempt.pictures), oddsBars(attempt.labels, attempt.odds)),
    attempt.why && h("p", h("b", message("fool-why")), " ", attempt.why),
  );
}

/**
 * @param {ShownChallenge} challenge
 * @param {Trial} trial It is changed in place.
 * @param {() => unknown} changed
 * @param {() => unknown} submit
 */
export function trialForm(challenge, trial, changed, submit) {
  /** @param {Partial<Trial>} change */
  function set(change) {
    Object.assign(trial, change);
    changed();
  }

  /** @param {"thing" | "other"} field */
  function things(field) {
    /** @type {[string, HTMLElement][]} */
    const options = challenge.things.map(([thing, code]) => [thing, face(code, message("fool-thing", { thing }))]);
    const chooser = chips(challenge.fields[field], options, trial[field], (name) => set({ [field]: name }));
    chooser.classList.add("fig-things");
    return chooser;
  }

  function counts() {
    /** @type {[number, string][]} */
    const options = range(1, challenge.mostCount).map((count) => [count, `${count}`]);
    return chips(challenge.fields.count, options, trial.count, (count) => set({ count }));
  }

  function text() {
    const attributes = { value: trial.text, maxlength: challenge.longestText, dir: "auto", autocapitalize: "none" };
    const input = /** @type {HTMLInputElement} */ (h("input", attributes));
    input.addEventListener("input", () => set({ text: input.value }));
    input.addEventListener("keydown", (event) => {
      if (submits(event)) {
        submit();
      }
    });
    return h("label.fig-field", challenge.fields.text, input);
  }

  const { fields } = challenge;
  return h(
    ".fig-trial",
    fields.thing && things("thing"),
    fields.other && things("other"),
    fields.count && counts(),
    fields.text && text(),
    button(".main", { onclick: submit, "data-repeats": true }, message("fool-try")),
  );
}
