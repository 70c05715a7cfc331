// The teacher's commands, and the buttons that the projector and the desk share.

/** @import { Command, ProjectorView } from "../types.js" */

import { button, fill, h, toast } from "../dom.js";
import { patiently } from "../link.js";
import { message } from "../messages.js";

const REST_MS = 700;

/** @typedef {(command: Command) => Promise<unknown>} Send */

/**
 * @param {HTMLElement} hitch
 * @param {() => Promise<unknown>} update
 * @returns {Send} Commands reach the server in the order in which they were given.
 */
export function commander(hitch, update) {
  /** @type {Promise<unknown>} */
  let sent = Promise.resolve();
  return (command) => {
    sent = sent.then(async () => {
      const { error } = await patiently("lesson-command", command, hitch);
      fill(hitch);
      if (error) {
        toast(error);
      }
    });
    return sent.then(update);
  };
}

/**
 * @param {ProjectorView} view
 * @returns {Command}
 */
export function back({ position, step, ended }) {
  return { do: "go to", position, number: ended ? step : step - 1 };
}

/**
 * The button rests for a moment when it appears, so that a bounce or a second press cannot skip a reveal.
 * @param {string} label
 * @param {() => unknown} goOn
 */
function nextButton(label, goOn) {
  function onclick() {
    if (!element.hasAttribute("aria-disabled")) {
      goOn();
    }
  }

  const element = button(".main", { onclick, "aria-disabled": true, "data-key": "next" }, label);
  setTimeout(() => element.removeAttribute("aria-disabled"), REST_MS);
  return element;
}

/**
 * @param {ProjectorView} view
 * @param {Send} send
 * @param {boolean} hasPhones
 */
export function movingButtons(view, send, hasPhones) {
  const { position, paused, ended, step, next } = view;
  const why = step === 0 && !ended && message("lesson-at-start");
  const pausing = { onclick: () => send({ do: paused ? "resume" : "pause" }), "data-key": "pause" };
  return [
    button("", { why, onclick: () => send(back(view)), "data-key": "back" }, message("lesson-back")),
    hasPhones && !ended && button("", pausing, paused ? message("lesson-resume") : message("lesson-pause")),
    ended
      ? h("a.button.main", { href: "/teach" }, message("lesson-afterwards"))
      : nextButton(next, () => send({ do: "next", position })),
  ];
}

export function noLesson() {
  return h(
    ".lesson-notice",
    h("p", message("lesson-none")),
    h("a.button.main", { href: "/teach" }, message("room-teach")),
  );
}
