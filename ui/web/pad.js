// Boards: a pad for mouse, pen and touch, and drawings that play themselves stroke by stroke.

import { button, calm, fill, h, refill } from "./dom.js";
import { message } from "./messages.js";
import { BOARD, listenToPad } from "./pad-input.js";
import { Pen } from "./pen.js";
import { Pointers } from "./pointers.js";
import { Sketch } from "./sketch.js";

const lengthOf = (points) => points.reduce((sum, [x, y], at) => sum + (at && Math.hypot(x - points[at - 1][0], y - points[at - 1][1])), 0);
const pathData = (points) => `M${points.join("L")}l0.01,0`;
export const board = (label) => h("svg.board", { viewBox: `-15 -15 ${BOARD + 30} ${BOARD + 30}`, role: "img", "aria-label": label });

/** A stroke that takes `duration` to appear, after `delay`. */
export function strokePath(points, duration = 0, delay = 0) {
  const path = h("path", { d: pathData(points), pathLength: 1 });
  if (duration && !calm()) {
    const frames = { strokeDasharray: ["1 2", "1 2"], strokeDashoffset: [1, 0], opacity: [0, 1, 1, 1, 1, 1, 1, 1] };
    path.animate(frames, { duration, delay, fill: "backwards" });
  }
  return path;
}

export const penTime = (points) => Math.min(1400, 150 + lengthOf(points) / 0.55);

/** A finished drawing. With `duration` it is drawn anew over that many milliseconds. */
export function lines(strokes, label, duration = 0) {
  const times = strokes.map(penTime);
  const scale = duration / times.reduce((sum, time) => sum + time, 1);
  let delay = 0;
  return fill(board(label), strokes.map((points, at) => strokePath(points, scale * times[at], (delay += at && scale * times[at - 1]))));
}

export class Pad {
  #sketch = new Sketch();
  #paths = new Map();
  #live = strokePath([[0, 0]]);
  #faded = new Set();
  #erasing = false;
  #locked = null;
  #pen = new Pen({ sketch: () => this.#sketch, commit: (event) => this.#commit([event]), preview: () => this.#preview() });
  #pointers = new Pointers(this.#pen);

  /** `emit` gets { do: "draw", stroke, points } and { do: "erase", strokes }. */
  constructor(label, emit) {
    this.emit = emit;
    this.svg = board(label);
    this.svg.classList.add("pad");
    this.tools = h(".row.tools");
    this.element = h(".easel", this.svg, this.tools);
    listenToPad(this.svg, this.#pointers, () => (this.#locked ? null : this.#erasing ? "eraser" : "pen"));
    addEventListener("pagehide", this.#leave);
    this.#showTools();
  }

  #leave = () => (this.svg.isConnected ? this.lift() : removeEventListener("pagehide", this.#leave));

  get strokes() {
    return this.#sketch.strokes;
  }

  /** The draw event for the stroke under the pen, if there is one. */
  get unfinished() {
    return this.#pen.stroke;
  }

  /** Finish whatever is being drawn. */
  lift() {
    this.#pointers.lift();
  }

  /** With a reason, the pad takes no more ink. */
  lock(reason) {
    if (reason === this.#locked) return;
    this.#locked = reason;
    this.svg.classList.toggle("locked", Boolean(reason));
    this.#showTools();
  }

  /** Show these strokes, by id, leaving alone the one under the pen. */
  set(strokes) {
    this.load([...strokes].map(([stroke, points]) => ({ do: "draw", stroke, points })));
  }

  /** As `set`, from the events that made a drawing, so that Undo goes back through them. */
  load(events) {
    this.#sketch = new Sketch(events);
    this.#show();
  }

  #show() {
    for (const [id, path] of this.#paths) if (!this.strokes.has(id)) (path.remove(), this.#paths.delete(id));
    for (const [id, points] of this.strokes) if (!this.#paths.has(id)) this.#paths.set(id, this.svg.appendChild(strokePath(points)));
    this.#showTools();
  }

  #preview() {
    const { stroke, rubbed } = this.#pen;
    if (stroke) {
      this.#live.setAttribute("d", pathData(stroke.points));
      if (!this.#live.isConnected) this.svg.append(this.#live);
    } else this.#live.remove();
    for (const id of new Set([...this.#faded, ...rubbed])) this.#paths.get(id)?.classList.toggle("rubbed", rubbed.has(id));
    this.#faded = rubbed;
  }

  #showTools() {
    const tool = (label, erasing) =>
      button(".small", { why: this.#locked, "aria-pressed": this.#erasing === erasing, "data-key": label, onclick: () => ((this.#erasing = erasing), this.#showTools()) }, label);
    const empty = !this.strokes.size && message("pad-empty");
    this.svg.classList.toggle("erasing", this.#erasing);
    refill(this.tools, [this.#locked, this.#erasing, empty, this.#sketch.canUndo], () => [
      tool(message("pad-pen"), false),
      tool(message("pad-eraser"), true),
      button(".small", { why: this.#locked || (!this.#sketch.canUndo && message("pad-nothing-to-undo")), onclick: () => this.#commit(this.#sketch.undoEvents()), "data-key": "undo", "data-repeats": true }, message("pad-undo")),
      button(".small", { why: this.#locked || empty, onclick: () => this.#clear(), "data-key": "clear" }, message("pad-clear")),
    ]);
  }

  #commit(events) {
    for (const event of events) this.#sketch.apply(event);
    this.#show();
    for (const event of events) this.emit(event);
  }

  #clear() {
    this.#erasing = false;
    this.#commit([{ do: "erase", strokes: [...this.strokes.keys()] }]);
  }
}
