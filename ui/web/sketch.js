// A drawing and its Undo, both rebuilt from the events that made it.

/** @import { DrawEvent, EraseEvent } from "./types.js" */

/** @typedef {[number, number]} Point In board units. */
/** @typedef {DrawEvent | EraseEvent} InkEvent */
/** @typedef {{ drawn: number } | { erased: Map<number, Point[]> }} Step */

const ERASER_RADIUS = 22;

/**
 * @param {Point} point
 * @param {Point} from
 * @param {Point} to
 * @returns {number}
 */
function distanceToSegment([x, y], [fromX, fromY], [toX, toY]) {
  const [width, height] = [toX - fromX, toY - fromY];
  const along = ((x - fromX) * width + (y - fromY) * height) / (width ** 2 + height ** 2 || 1);
  const nearest = Math.max(0, Math.min(1, along));
  return Math.hypot(x - fromX - nearest * width, y - fromY - nearest * height);
}

/**
 * @param {Point[]} points
 * @param {Point} spot
 * @returns {boolean}
 */
function passesNear(points, spot) {
  return points.some((point, place) => distanceToSegment(spot, point, points[place + 1] ?? point) < ERASER_RADIUS);
}

export class Sketch {
  /** @type {Map<number, Point[]>} The strokes on the board, by id. */
  strokes = new Map();
  /** @type {Step[]} What Undo takes back, the latest last. */
  #steps = [];

  /** @param {Iterable<InkEvent>} events */
  constructor(events = []) {
    for (const event of events) {
      this.apply(event);
    }
  }

  /**
   * An event that has been applied before changes nothing, as a lost answer makes a screen send it again.
   * @param {InkEvent} event
   */
  apply(event) {
    if (event.do === "draw") {
      this.#draw(event);
    } else {
      this.#erase(event);
    }
  }

  /** @param {DrawEvent} event */
  #draw({ stroke, points }) {
    if (this.strokes.has(stroke)) {
      return;
    }
    this.strokes.set(stroke, points);
    const last = this.#steps.at(-1);
    // Ids are never used again, so only Undo draws a stroke that has just been erased.
    if (!(last && "erased" in last && last.erased.delete(stroke))) {
      this.#steps.push({ drawn: stroke });
    } else if (last.erased.size === 0) {
      this.#steps.pop();
    }
  }

  /** @param {EraseEvent} event */
  #erase({ strokes, undo }) {
    /** @type {Map<number, Point[]>} */
    const erased = new Map();
    for (const stroke of strokes) {
      const points = this.strokes.get(stroke);
      if (points) {
        erased.set(stroke, points);
        this.strokes.delete(stroke);
      }
    }
    const last = this.#steps.at(-1);
    if (undo && last && "drawn" in last && erased.has(last.drawn)) {
      this.#steps.pop();
    } else if (erased.size > 0) {
      this.#steps.push({ erased });
    }
  }

  get canUndo() {
    return this.#steps.length > 0;
  }

  /** @returns {InkEvent[]} The events that take back the latest step. They have yet to be applied. */
  undoEvents() {
    const last = this.#steps.at(-1);
    if (!last) {
      return [];
    }
    if ("drawn" in last) {
      return [{ do: "erase", strokes: [last.drawn], undo: true }];
    }
    return [...last.erased].map(([stroke, points]) => ({ do: "draw", stroke, points }));
  }

  /**
   * @param {Point} from
   * @param {Point} to
   * @returns {number[]} The strokes that an eraser touches on its way from one point to the other.
   */
  rubbedBetween(from, to) {
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / ERASER_RADIUS) || 1;
    /** @type {Point[]} */
    const spots = Array.from({ length: steps + 1 }, (_, step) => [
      from[0] + ((to[0] - from[0]) * step) / steps,
      from[1] + ((to[1] - from[1]) * step) / steps,
    ]);
    const touched = [...this.strokes].filter(([, points]) => spots.some((spot) => passesNear(points, spot)));
    return touched.map(([stroke]) => stroke);
  }
}
