// The forms in which a student, or the teacher for a class without phones, types, draws or hunts for an answer.

/** @import { Point } from "../sketch.js" */
/** @import { Given, Scene, ShownChallenge, Trial } from "../types.js" */

import { button, fill, h, tab, toast } from "../dom.js";
import { attemptView, trialForm } from "../figures/attempt.js";
import { submits } from "../keys.js";
import { padWith } from "../lab/fields.js";
import { patiently } from "../link.js";
import { message } from "../messages.js";

/** @typedef {(given: Given) => unknown} Submit */

/**
 * Send an answer, for as long as it takes. What is not yet sent waits in the tab's storage under the question's name.
 * @param {string} question
 * @param {Given} given
 * @param {HTMLElement} hitch
 * @returns {Promise<string | undefined>} Why it was refused.
 */
export async function sendAnswer(question, given, hitch) {
  const { error } = await patiently("lesson-answer", { question, given }, hitch);
  fill(hitch);
  if (!error) {
    tab.set(question, null);
  }
  return error;
}

/**
 * @param {string} question
 * @param {number} longest
 * @param {Submit} submit
 */
function textForm(question, longest, submit) {
  const attributes = { rows: 3, maxlength: longest, dir: "auto", enterkeyhint: "send" };
  const field = /** @type {HTMLTextAreaElement} */ (h("textarea", attributes));
  const send = () => submit({ text: field.value });
  field.value = tab.get(question) ?? "";
  field.addEventListener("input", () => tab.set(question, field.value));
  field.addEventListener("keydown", (event) => {
    if (submits(event)) {
      event.preventDefault();
      send();
    }
  });
  return [
    h("label.fig-field", message("lesson-your-answer"), field),
    button(".main", { onclick: send }, message("lesson-send")),
  ];
}

/**
 * @param {string} question
 * @param {Submit} submit
 */
function drawingForm(question, submit) {
  const kept = /** @type {Point[][] | null} */ (tab.get(question));
  const pad = padWith(kept ?? [], (strokes) => tab.set(question, strokes));

  function send() {
    pad.lift();
    submit({ strokes: [...pad.strokes.values()] });
  }

  return [h(".lab-pad", pad.element), button(".main", { onclick: send }, message("lesson-send"))];
}

/**
 * A student tries as often as they like, and sends the attempt that they like best.
 * @param {string} question
 * @param {ShownChallenge} challenge
 * @param {Submit} submit
 */
function huntForm(question, challenge, submit) {
  /** @type {Trial} */
  const trial = tab.get(question) ?? { challenge: challenge.name };
  const result = h(".lesson-tried");

  async function attempt() {
    const tried = { ...trial };
    const box = h("");
    fill(result, box);
    const answer = await patiently("lab-fool", tried, box);
    if (answer.pictures && box.isConnected) {
      const sending = button(".main", { onclick: () => submit({ trial: tried }) }, message("lesson-send-attempt"));
      fill(result, attemptView({ .../** @type {Required<typeof answer>} */ (answer), why: "" }), sending);
      form.querySelector(".main")?.classList.remove("main");
    }
    result.scrollIntoView({ block: "nearest" });
  }

  const form = trialForm(challenge, trial, () => tab.set(question, trial), attempt);
  return [form, result];
}

/**
 * @param {string} question
 * @param {Scene} scene
 * @param {HTMLElement} hitch
 * @param {(isTaken: boolean) => Promise<boolean>} sent It tells whether the answer is there, whatever the server said.
 */
export function answerForm(question, { asks, longest = 0, challenge }, hitch, sent) {
  let isSending = false;

  /** @type {Submit} */
  async function submit(given) {
    if (isSending) {
      return;
    }
    isSending = true;
    const refusal = await sendAnswer(question, given, hitch);
    if (!(await sent(!refusal)) && refusal) {
      toast(refusal);
    }
    isSending = false;
  }

  if (challenge) {
    return h(".lesson-form.is-hunt", huntForm(question, challenge, submit));
  }
  return asks === "drawing"
    ? h(".lesson-form.is-drawing", drawingForm(question, submit))
    : h(".lesson-form", textForm(question, longest, submit));
}
