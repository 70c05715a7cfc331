// Decides which pointer on a pad is drawing. A palm, a pinch and a cancelled touch are not.

/** @import { Point } from "./sketch.js" */

/**
 * @typedef {object} Sample One reading of a pointer.
 * @property {number} id
 * @property {string} type "mouse", "pen" or "touch".
 * @property {Point} point
 * @property {number} time In milliseconds.
 * @property {number} [size] The longer side of the contact, in CSS pixels.
 * @property {boolean} [erases]
 */

/**
 * @typedef {object} Gesture Is told of one gesture at a time: `begin`, any number of `extend`, and `finish` or `discard`.
 * @property {(sample: Sample) => void} begin
 * @property {(point: Point) => void} extend
 * @property {() => void} finish
 * @property {() => void} discard
 */

/** @typedef {{ start: Sample, travelled: number }} Contact `travelled` is the farthest that it has been from `start`. */

const PALM_SIZE = 110;
const PEN_NEAR_MS = 1500; // For so long after any sign of a pen, a touch is the hand that holds it.
const TOGETHER_MS = 150; // Two touches that land within this time are a pinch.
const PINCH_MS = 400; // So are two within this time, if the first has begun to move.
const RESTING_MS = 1000; // A touch that stays still for so long is no tap.
const STILL = 20; // Board units, as is the next.
const PINCH_TRAVEL = 50;

/**
 * @param {Contact} contact
 * @param {Sample} sample
 */
function follow(contact, { point: [x, y] }) {
  const [startX, startY] = contact.start.point;
  contact.travelled = Math.max(contact.travelled, Math.hypot(x - startX, y - startY));
}

/**
 * @param {Sample} sample
 * @returns {boolean}
 */
function isPalm({ type, size = 0 }) {
  return type === "touch" && size >= PALM_SIZE;
}

export class Pointers {
  #gesture;
  /** @type {Contact | null} */
  #drawing = null;
  /** @type {Contact | null} A touch that lay still until another began to draw. */
  #resting = null;
  /** @type {Set<number>} */
  #pinching = new Set();
  #penSeenAt = Number.NEGATIVE_INFINITY;

  /** @param {Gesture} gesture */
  constructor(gesture) {
    this.#gesture = gesture;
  }

  /** @param {Sample} sample */
  down(sample) {
    this.#notePen(sample);
    if (sample.type === "touch") {
      this.#touchDown(sample);
      return;
    }
    if (this.#drawing?.start.type === "touch") {
      this.#discard();
    }
    this.lift();
    this.#begin(sample);
  }

  /** @param {Sample} sample */
  #touchDown(sample) {
    if (isPalm(sample) || sample.time - this.#penSeenAt < PEN_NEAR_MS) {
      return;
    }
    const other = this.#drawing;
    if (this.#pinching.size > 0) {
      this.#pinching.add(sample.id);
    } else if (!other) {
      this.#begin(sample);
    } else if (other.start.type === "touch") {
      this.#secondTouch(other, sample);
    }
  }

  /**
   * A touch that lands late in another's stroke is ignored.
   * @param {Contact} first
   * @param {Sample} second
   */
  #secondTouch(first, second) {
    const isStill = first.travelled < STILL;
    if (second.time - first.start.time < (isStill ? TOGETHER_MS : PINCH_MS)) {
      this.#pinch(first.start.id, second.id);
    } else if (isStill) {
      this.#discard();
      this.#resting = first;
      this.#begin(second);
    }
  }

  /** @param {Sample} sample A pen's counts even while it only hovers. */
  move(sample) {
    this.#notePen(sample);
    if (sample.id === this.#drawing?.start.id) {
      if (isPalm(sample)) {
        this.#discard();
      } else {
        follow(this.#drawing, sample);
        this.#gesture.extend(sample.point);
      }
    } else if (sample.id === this.#resting?.start.id) {
      follow(this.#resting, sample);
      if (this.#resting.travelled > PINCH_TRAVEL && this.#drawing?.start.type === "touch") {
        this.#pinch(this.#drawing.start.id, sample.id);
      }
    }
  }

  /** @param {Sample} sample */
  up(sample) {
    this.#release(sample, (contact) => contact.travelled >= STILL || sample.time - contact.start.time < RESTING_MS);
  }

  /** @param {Sample} sample The system has taken this pointer away. A pen or a mouse keeps what it has drawn. */
  cancel(sample) {
    this.#release(sample, () => false);
  }

  /** Finish whatever is being drawn. */
  lift() {
    if (this.#drawing) {
      this.#drawing = null;
      this.#gesture.finish();
    }
  }

  /**
   * @param {Sample} sample
   * @param {(contact: Contact) => boolean} touchCounts
   */
  #release(sample, touchCounts) {
    this.#notePen(sample);
    this.#pinching.delete(sample.id);
    if (sample.id === this.#resting?.start.id) {
      this.#resting = null;
    }
    if (sample.id !== this.#drawing?.start.id) {
      return;
    }
    if (this.#drawing.start.type !== "touch" || touchCounts(this.#drawing)) {
      this.lift();
    } else {
      this.#discard();
    }
  }

  /** @param {Sample} sample */
  #notePen({ type, time }) {
    if (type === "pen") {
      this.#penSeenAt = time;
    }
  }

  /** @param {Sample} sample */
  #begin(sample) {
    this.#drawing = { start: sample, travelled: 0 };
    this.#gesture.begin(sample);
  }

  #discard() {
    this.#drawing = null;
    this.#gesture.discard();
  }

  /** @param {number[]} ids */
  #pinch(...ids) {
    this.#discard();
    this.#resting = null;
    this.#pinching = new Set(ids);
  }
}
