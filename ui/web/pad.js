// Boards: a pad for mouse, pen and touch, and drawings that play themselves stroke by stroke.

import { button, calm, fill, h } from "./dom.js";

const BOARD = 1000;
const STEP = 3; // A point nearer than this to the last adds nothing.
const LONGEST = 2000; // A longer stroke goes on as a new one, so that no single event is huge.
const RUBBER = 22;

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

function touches(points, [x, y]) {
  return points.some(([ax, ay], at) => {
    const [bx, by] = points[at + 1] ?? [ax, ay];
    const along = Math.max(0, Math.min(1, ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1)));
    return Math.hypot(x - ax - along * (bx - ax), y - ay - along * (by - ay)) < RUBBER;
  });
}

export class Pad {
  strokes = new Map();
  #paths = new Map();
  #pointers = new Map();
  #undos = [];
  #erasing = false;
  #locked = null;

  /** `emit` gets { do: "draw", stroke, points } and { do: "erase", strokes }. */
  constructor(label, emit) {
    this.emit = emit;
    this.svg = board(label);
    this.svg.classList.add("pad");
    this.tools = h(".row.tools");
    this.element = h(".easel", this.svg, this.tools);
    this.svg.onpointerdown = (event) => this.#down(event);
    this.svg.onpointermove = (event) => this.#move(event);
    this.svg.onpointerup = this.svg.onpointercancel = this.svg.onlostpointercapture = (event) => this.#up(event);
    this.svg.oncontextmenu = (event) => event.preventDefault();
    addEventListener("pagehide", this.#leave);
    this.#showTools();
  }

  #leave = () => (this.svg.isConnected ? this.lift() : removeEventListener("pagehide", this.#leave));

  /** Finish whatever is being drawn. */
  lift() {
    for (const pointerId of this.#pointers.keys()) this.#up({ pointerId });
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
    const wasEmpty = !this.strokes.size;
    this.strokes = strokes;
    for (const [id, path] of this.#paths) if (!strokes.has(id)) (path.remove(), this.#paths.delete(id));
    for (const [id, points] of strokes) if (!this.#paths.has(id)) this.#paths.set(id, this.svg.appendChild(strokePath(points)));
    if (wasEmpty !== !strokes.size) this.#showTools();
  }

  #showTools() {
    const tool = (label, erasing) =>
      button(".small", { why: this.#locked, "aria-pressed": this.#erasing === erasing, "data-key": label, onclick: () => ((this.#erasing = erasing), this.#showTools()) }, label);
    const empty = !this.strokes.size && "The board is empty.";
    this.svg.classList.toggle("erasing", this.#erasing);
    fill(
      this.tools,
      tool("Pen", false),
      tool("Eraser", true),
      button(".small", { why: this.#locked || (!this.#undos.length && empty), onclick: () => this.#undo(), "data-key": "undo", "data-repeats": true }, "Undo"),
      button(".small", { why: this.#locked || empty, onclick: () => this.#clear(), "data-key": "clear" }, "Clear"),
    );
  }

  #draw(points) {
    const stroke = 1 + Math.floor(Math.random() * 2 ** 40);
    this.set(new Map(this.strokes).set(stroke, points));
    this.emit({ do: "draw", stroke, points });
    return stroke;
  }

  #erase(ids) {
    const gone = ids.filter((id) => this.strokes.has(id)).map((id) => [id, this.strokes.get(id)]);
    if (!gone.length) return gone;
    this.set(new Map([...this.strokes].filter(([id]) => !ids.includes(id))));
    this.emit({ do: "erase", strokes: ids });
    return gone;
  }

  #clear() {
    this.#undos.push({ erased: this.#erase([...this.strokes.keys()]) });
    this.#erasing = false;
    this.#showTools();
  }

  #undo() {
    const { drawn, erased } = this.#undos.pop() ?? { drawn: [...this.strokes.keys()].at(-1) };
    if (erased) {
      this.set(new Map([...this.strokes, ...erased]));
      for (const [stroke, points] of erased) this.emit({ do: "draw", stroke, points });
    } else this.#erase([drawn]);
    this.#showTools();
  }

  #point(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    return [x, y].map((value) => Math.max(0, Math.min(BOARD, Math.round(value))));
  }

  #down(event) {
    if (this.#locked || (event.button !== 0 && event.button !== 5)) return;
    event.preventDefault();
    this.svg.setPointerCapture(event.pointerId);
    const points = [this.#point(event)];
    const rubbing = this.#erasing || event.button === 5; // 5 is a pen's eraser end.
    this.#pointers.set(event.pointerId, rubbing ? { points, erased: [] } : { points, path: this.svg.appendChild(strokePath(points)) });
    this.#move(event);
  }

  #move(event) {
    const pointer = this.#pointers.get(event.pointerId);
    if (!pointer) return;
    const merged = event.getCoalescedEvents?.() ?? [];
    for (const point of (merged.length ? merged : [event]).map((each) => this.#point(each))) {
      const last = pointer.points.at(-1);
      const distance = Math.hypot(point[0] - last[0], point[1] - last[1]);
      if (pointer.erased) this.#rub(pointer, last, point, distance);
      if (distance >= STEP) pointer.points.push(point);
    }
    if (pointer.path && pointer.points.length >= LONGEST) {
      this.#undos.push({ drawn: this.#draw(pointer.points) });
      pointer.points = pointer.points.slice(-1);
    }
    pointer.path?.setAttribute("d", pathData(pointer.points));
  }

  #rub(pointer, from, to, distance) {
    const steps = Math.ceil(distance / RUBBER) || 1;
    const spots = Array.from({ length: steps + 1 }, (_, step) => from.map((value, axis) => value + ((to[axis] - value) * step) / steps));
    const hit = [...this.strokes].filter(([, points]) => spots.some((spot) => touches(points, spot)));
    pointer.erased.push(...this.#erase(hit.map(([id]) => id)));
  }

  #up({ pointerId }) {
    const pointer = this.#pointers.get(pointerId);
    if (!this.#pointers.delete(pointerId)) return;
    pointer.path?.remove();
    if (pointer.path) this.#undos.push({ drawn: this.#draw(pointer.points) });
    else if (pointer.erased.length) this.#undos.push({ erased: pointer.erased });
    this.#showTools();
  }
}
