// One drawing against the clock, while the bot guesses aloud. It goes on after a refresh.

/** @import { Point } from "./sketch.js" */
/** @import { Glanced } from "./types.js" */

import { call } from "./calls.js";
import { button, face, fill, h, meter, percent, sleep, tab } from "./dom.js";
import { showHitch } from "./link.js";
import { message } from "./messages.js";
import { Pad } from "./pad.js";
import { sound } from "./sounds.js";

/** @typedef {Glanced & { turn: number, at: number, strokes: Point[][] }} Glance */
/** @typedef {{ strokes: Point[][], glances: Glance[], at: number }} Drawn `at` is in milliseconds. */
/**
 * @typedef {object} Task
 * @property {string} key Where the tab keeps the drawing.
 * @property {string} prompt
 * @property {string} label Stands before the prompt.
 * @property {string} passLabel
 * @property {number} seconds
 * @property {boolean} [unaided]
 */

export const QUILL = "1F989";
const TICK_MS = 200;
const APPLAUSE_MS = 1100;

/** @param {string} key */
export function isBegun(key) {
  return tab.get(key) !== null;
}

/**
 * @param {Glance} glance
 * @param {string} prompt
 * @returns {string}
 */
function remarkOn({ named, guesses: [best] }, prompt) {
  if (named) {
    return message("sprint-named", { prompt });
  }
  return best ? message("sprint-guess", { prompt: best[0] }) : message("sprint-watching");
}

class TimedDrawing {
  #says = h("span", message("sprint-watching"));
  #guesses = h("");
  #clock = h("span.clock", { role: "timer" });
  #pad = new Pad(message("pad-yours"), () => this.#glance());
  #asked = 0;
  #isOver = false;
  #hitch;
  #task;
  /** @type {Drawn} */
  #drawn;

  /**
   * @param {HTMLElement} hitch
   * @param {Task} task
   */
  constructor(hitch, task) {
    this.#hitch = hitch;
    this.#task = task;
    this.#drawn = tab.get(task.key) ?? { strokes: [], glances: [], at: 0 };
    this.#asked = Math.max(0, ...this.#drawn.glances.map((glance) => glance.turn));
    this.#pad.set(new Map(this.#drawn.strokes.entries()));
    this.#pad.element.prepend(h("p.secret", h("span", task.label), h("strong", task.prompt), this.#clock));
    const pass = button("", { onclick: () => this.#pass(), "data-key": "go" }, task.passLabel);
    const speech = h("p.speech", { role: "status" }, face(QUILL), this.#says);
    this.element = h("section.felt.sprinting", this.#pad.element, h("", speech, this.#guesses, h(".row", pass)));
  }

  #pass() {
    this.#isOver = true;
  }

  async #glance() {
    const { prompt, key, unaided } = this.#task;
    this.#asked += 1;
    this.#drawn.strokes = [...this.#pad.strokes.values()];
    const [turn, { at, strokes }] = [this.#asked, this.#drawn];
    tab.set(key, this.#drawn);
    const answer = await call("glance", { prompt, strokes, unaided });
    showHitch(this.#hitch, answer);
    const { guesses, confidence = 0, named = false } = answer;
    if (!guesses || this.#isOver) {
      return;
    }
    const glance = { guesses, confidence, named, turn, at, strokes };
    this.#drawn.glances.push(glance);
    if (turn === this.#asked) {
      this.#show(glance);
      this.#isOver = named;
    }
  }

  /** @param {Glance} glance */
  #show(glance) {
    const { prompt } = this.#task;
    const rows = glance.guesses.map(([name, odds]) =>
      h("li", { class: { right: name === prompt } }, h("span", name), meter(odds), h("b", percent(odds))),
    );
    fill(this.#says, remarkOn(glance, prompt));
    fill(this.#guesses, h("ol.guesses", rows));
    this.#guesses.dataset.strokes = String(glance.strokes.length);
  }

  /** @returns {Promise<Drawn | null>} Null if the player has left. */
  async run() {
    const [drawn, limit] = [this.#drawn, 1000 * this.#task.seconds];
    if (drawn.strokes.length > 0) {
      this.#glance();
    }
    while (!this.#isOver && drawn.at < limit && this.element.isConnected) {
      fill(this.#clock, message("seconds-left", { seconds: Math.ceil((limit - drawn.at) / 1000) }));
      if (drawn.at % 1000 === 0) {
        tab.set(this.#task.key, drawn);
      }
      await sleep(TICK_MS);
      drawn.at += document.hidden ? 0 : TICK_MS;
    }
    const named = drawn.glances.findLast((glance) => glance.named);
    if (!named) {
      this.#pad.lift();
    }
    this.#isOver = true;
    this.#pad.lock(message("pad-done"));
    if (named && this.element.isConnected) {
      sound("good");
      await sleep(APPLAUSE_MS);
    }
    const glances = drawn.glances.toSorted((one, other) => one.turn - other.turn);
    const { strokes, at } = named ?? drawn;
    return this.element.isConnected ? { strokes, glances, at } : null;
  }
}

/**
 * @param {(element: HTMLElement) => void} show Puts the pad on the page.
 * @param {HTMLElement} hitch
 * @param {Task} task
 * @returns {Promise<Drawn | null>} Null if the player has left.
 */
export function drawAgainstClock(show, hitch, task) {
  const drawing = new TimedDrawing(hitch, task);
  show(drawing.element);
  return drawing.run();
}
