import assert from "node:assert/strict";
import { test } from "node:test";
import { Pen } from "../../ui/web/pen.js";
import { Pointers } from "../../ui/web/pointers.js";
import { Sketch } from "../../ui/web/sketch.js";

const TYPES = { pen: "pen", mouse: "mouse", finger: "touch", thumb: "touch", third: "touch", palm: "touch" };

/** Play steps such as "finger down 100 at 20" (an x and a time), and return each stroke as its x values. */
function inkOf(steps, more = {}, sketch = new Sketch()) {
  const pointers = new Pointers(
    new Pen({ sketch: () => sketch, commit: (event) => sketch.apply(event), preview() {} }),
  );
  for (const step of steps.split(", ")) {
    const [name, action, x, , time = 0] = step.split(" ");
    const id = Object.keys(TYPES).indexOf(name);
    pointers[action]({ id, type: TYPES[name], point: [Number(x), 0], time: Number(time), ...more[name] });
  }
  return [...sketch.strokes.values()].map((points) => points.map(([x]) => x));
}

const CASES = {
  "a tap makes a dot": ["finger down 5, finger up 5 at 90", [[5]]],
  "a long still touch makes none": ["finger down 5, finger up 5 at 3000", []],
  "a slow mouse click does": ["mouse down 5, mouse up 5 at 3000", [[5]]],
  "a palm beside a pen leaves no ink": [
    "pen down 0, palm down 800, palm move 900, pen move 50, pen up 50, palm move 950, palm up 950",
    [[0, 50]],
  ],
  "nor does one that lands before the pen": [
    "palm down 800, palm move 900, pen down 0 at 900, pen move 50, pen up 50, palm up 900",
    [[0, 50]],
  ],
  "nor one between two strokes of a pen": ["pen down 0, pen up 0, palm down 800 at 500, palm up 800 at 600", [[0]]],
  "a finger draws once the pen is put away": [
    "pen down 0, pen up 0, finger down 800 at 5000, finger up 800 at 5050",
    [[0], [800]],
  ],
  "a cancelled touch leaves no ink": ["finger down 0, finger move 200, finger cancel 0", []],
  "a cancelled pen keeps its stroke": ["pen down 0, pen move 200, pen cancel 0", [[0, 200]]],
  "a pinch leaves no ink, even as its fingers come and go": [
    "finger down 400, thumb down 500 at 40, finger move 100, thumb up 900, third down 0, third move 90, third up 90, finger up 0",
    [],
  ],
  "nor does a slow one": [
    "finger down 400, thumb down 500 at 900, thumb move 700, finger move 200, thumb up 700, finger up 200",
    [],
  ],
  "a finger draws after a pinch": [
    "finger down 400, thumb down 500, finger up 400, thumb up 500, finger down 7, finger up 7",
    [[7]],
  ],
  "a finger draws beside a resting hand": [
    "palm down 900, finger down 0 at 200, finger move 90, palm move 910, finger up 90 at 900, palm up 910 at 950",
    [[0, 90]],
  ],
  "a hand that lands later spoils no stroke": [
    "finger down 0, finger move 90, palm down 900 at 800, palm move 700, finger move 200, finger up 200, palm up 700",
    [[0, 90, 200]],
  ],
};

for (const [name, [steps, ink]] of Object.entries(CASES)) {
  test(name, () => assert.deepEqual(inkOf(steps), ink));
}

test("a broad touch is a palm", () => {
  assert.deepEqual(inkOf("palm down 0, palm move 90, palm up 90", { palm: { size: 150 } }), []);
});

test("an eraser counts only when it is lifted", () => {
  const drawn = () => new Sketch([{ do: "draw", stroke: 1, points: [[50, 0]] }]);
  const eraser = { finger: { erases: true } };
  assert.deepEqual(inkOf("finger down 0, finger move 90, finger cancel 0", eraser, drawn()), [[50]]);
  assert.deepEqual(inkOf("finger down 0, finger move 90, finger up 90", eraser, drawn()), []);
});

test("a very long stroke goes on as a new one, without a gap", () => {
  const moves = Array.from({ length: 2500 }, (_, step) => `mouse move ${step % 2 ? 0 : 9}`);
  const [first, second] = inkOf(["mouse down 0", ...moves, "mouse up 0"].join(", "));
  assert.deepEqual([first.length, second.length, second[0]], [2000, 502, first.at(-1)]);
});
