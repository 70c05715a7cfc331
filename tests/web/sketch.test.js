import assert from "node:assert/strict";
import { test } from "node:test";
import { Sketch } from "../../ui/web/sketch.js";

function draw(stroke) {
  const x = 100 * stroke;
  return {
    do: "draw",
    stroke,
    points: [
      [x, 0],
      [x, 500],
    ],
  };
}

function onBoard(sketch) {
  return [...sketch.strokes.keys()].sort();
}

/** Undo on a sketch that is rebuilt from its events, as after a refresh. */
function undo(events) {
  events.push(...new Sketch(events).undoEvents());
  return onBoard(new Sketch(events));
}

test("Undo brings back an erased stroke, and then takes the strokes back in order", () => {
  const events = [draw(1), draw(2), draw(3), { do: "erase", strokes: [1] }];
  assert.deepEqual(undo(events), [1, 2, 3]);
  assert.deepEqual(undo(events), [1, 2]);
  assert.deepEqual(undo(events), [1]);
  assert.deepEqual(undo(events), []);
  assert.equal(new Sketch(events).canUndo, false);
  assert.deepEqual(new Sketch(events).undoEvents(), []);
});

test("erasing the last stroke is not mistaken for undoing it", () => {
  assert.deepEqual(undo([draw(1), draw(2), { do: "erase", strokes: [2] }]), [1, 2]);
});

test("clearing the board is one step", () => {
  const events = [draw(1), draw(2), { do: "erase", strokes: [1, 2] }, draw(3)];
  assert.deepEqual(undo(events), []);
  assert.deepEqual(undo(events), [1, 2]);
  assert.deepEqual(undo(events), [1]);
});

test("events that arrive twice make no further step", () => {
  const undone = { do: "erase", strokes: [2], undo: true };
  assert.deepEqual(undo([draw(1), draw(1), draw(2), undone, undone, draw(2), undone]), []);
});

test("a quick eraser takes every stroke that it crosses", () => {
  const sketch = new Sketch([draw(1), draw(2), draw(5)]);
  assert.deepEqual(sketch.rubbedBetween([0, 250], [300, 250]), [1, 2]);
  assert.deepEqual(sketch.rubbedBetween([0, 600], [900, 600]), []);
});
