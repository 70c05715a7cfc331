// The sketch sprint: prompts against the clock while the bot guesses aloud, then a replay of each.

/** @import { Child } from "./dom.js" */
/** @import { Glance } from "./timed-drawing.js" */
/** @import { Sprint } from "./types.js" */

import { button, face, fill, h, tab } from "./dom.js";
import { patiently } from "./link.js";
import { message } from "./messages.js";
import { replays } from "./sprint-replay.js";
import { drawAgainstClock, isBegun, QUILL } from "./timed-drawing.js";

/** @typedef {{ prompt: string, named: boolean, at: number, glances: Glance[] }} SprintDrawing */
/** @typedef {Sprint & { drawings: SprintDrawing[] }} KeptSprint */

const STORE = "sprint";
const DRAWING_STORE = "sprint drawing";

/** @param {HTMLElement} root */
export function mount(root) {
  const hitch = h(".afloat");
  const stage = h("");
  let isUsed = false;

  /**
   * @param {string} label
   * @param {Child[]} content
   * @returns {Promise<unknown>} Settles when the button is pressed.
   */
  function whenReady(label, ...content) {
    return new Promise((onclick) => {
      const go = button(".main", { onclick, "data-key": "go" }, label);
      fill(stage, h("section.felt.ready", content, h(".row", go)));
      if (isUsed) {
        go.focus({ preventScroll: true });
      }
      isUsed = true;
    });
  }

  /**
   * @param {KeptSprint} sprint
   * @returns {Promise<SprintDrawing | null>} Null if the player has left.
   */
  async function drawNext({ prompts, seconds, drawings }) {
    const [prompt, isBack] = prompts[drawings.length];
    const [number, total] = [drawings.length + 1, prompts.length];
    if (!isBegun(DRAWING_STORE)) {
      const task = h("p", message("sprint-next", { number, total, seconds }));
      await whenReady(message("go"), task, h("h2", prompt), isBack && h("p", message("drill-repeat")));
    }
    const [label, passLabel] = [message("sprint-count", { number, total }), message("sprint-pass")];
    const task = { key: DRAWING_STORE, prompt, label, passLabel, seconds };
    const drawn = await drawAgainstClock((pad) => fill(stage, pad), hitch, task);
    if (!drawn) {
      return null;
    }
    const { strokes, at } = drawn;
    const last = await patiently("glance", { prompt, strokes, final: true }, hitch);
    const { guesses = [], confidence = 0, named = false } = last;
    return { prompt, named, at, glances: [...drawn.glances, { guesses, confidence, named, turn: 0, at, strokes }] };
  }

  /** @param {KeptSprint} sprint */
  async function run(sprint) {
    while (sprint.drawings.length < sprint.prompts.length) {
      tab.set(STORE, sprint);
      const drawing = await drawNext(sprint);
      if (!drawing) {
        return;
      }
      sprint.drawings.push(drawing);
      tab.set(DRAWING_STORE, null);
    }
    tab.set(STORE, sprint);
    const { model, drawings, seconds } = sprint;
    const named = drawings.filter((drawing) => drawing.named).length;
    const heading = h("h2", message("sprint-result", { model, named, total: drawings.length }));
    const again = button(".main", { onclick: start }, message("sprint-again"));
    fill(stage, h("section.felt", h(".row.between", heading, again), replays(drawings, seconds)));
  }

  async function start() {
    const { prompts, seconds, model } = await patiently("sprint", {}, hitch);
    if (prompts && seconds && model) {
      tab.set(DRAWING_STORE, null);
      run({ prompts, seconds, model, drawings: [] });
    }
  }

  fill(root, hitch, stage);
  /** @type {KeptSprint | null} */
  const kept = tab.get(STORE);
  if (kept) {
    run(kept);
  } else {
    const heading = h("h2", message("practice-sprint"));
    whenReady(message("sprint-start"), face(QUILL), heading, h("p", message("sprint-pitch"))).then(start);
  }
}
