// Turns the gestures on a pad into strokes and erasures. Nothing counts until its gesture is finished.

/** @import { Sample } from "./pointers.js" */
/** @import { InkEvent, Point, Sketch } from "./sketch.js" */
/** @import { DrawEvent } from "./types.js" */

/**
 * @typedef {object} Paper What a pen works on.
 * @property {() => Sketch} sketch
 * @property {(event: InkEvent) => void} commit
 * @property {() => void} preview Is called whenever `stroke` or `rubbed` has changed.
 */

const SHORTEST_STEP = 3; // A point nearer than this to the last adds nothing.
const MOST_POINTS = 2000; // A longer stroke goes on as a new one, so that no single event is huge.

/**
 * @param {Point} point
 * @returns {DrawEvent}
 */
function strokeFrom(point) {
  return { do: "draw", stroke: 1 + Math.floor(Math.random() * 2 ** 40), points: [point] };
}

export class Pen {
  /** @type {DrawEvent | null} The stroke that is being drawn. */
  stroke = null;
  /** @type {Set<number>} The strokes that the eraser has touched since it came down. */
  rubbed = new Set();
  #paper;
  /** @type {Point} */
  #last = [0, 0];

  /** @param {Paper} paper */
  constructor(paper) {
    this.#paper = paper;
  }

  /** @param {Pick<Sample, "point" | "erases">} sample */
  begin({ point, erases }) {
    this.#last = point;
    this.stroke = erases ? null : strokeFrom(point);
    this.extend(point);
  }

  /** @param {Point} point */
  extend(point) {
    if (!this.stroke) {
      for (const stroke of this.#paper.sketch().rubbedBetween(this.#last, point)) {
        this.rubbed.add(stroke);
      }
      this.#last = point;
    } else if (Math.hypot(point[0] - this.#last[0], point[1] - this.#last[1]) >= SHORTEST_STEP) {
      this.stroke.points.push(point);
      this.#last = point;
      if (this.stroke.points.length >= MOST_POINTS) {
        this.finish();
        this.stroke = strokeFrom(point);
      }
    }
    this.#paper.preview();
  }

  finish() {
    const [stroke, strokes] = [this.stroke, [...this.rubbed]];
    this.discard();
    if (stroke) {
      this.#paper.commit(stroke);
    } else if (strokes.length > 0) {
      this.#paper.commit({ do: "erase", strokes });
    }
  }

  discard() {
    this.stroke = null;
    this.rubbed = new Set();
    this.#paper.preview();
  }
}
