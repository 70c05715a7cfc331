import assert from "node:assert/strict";
import { test } from "node:test";
import { NO_GUESS, toggled, withDrawer, withNumber, withVoteOrMarker } from "../../ui/web/choices.js";
import { submits } from "../../ui/web/keys.js";

test("one choice too many drops the oldest, and a second press takes one back", () => {
  assert.deepEqual(toggled([1, 2], 3, 2), [2, 3]);
  assert.deepEqual(toggled([1, 2], 1, 2), [2]);
});

test("the red marker never lands on the storyteller's own vote", () => {
  const after = (...slots) => slots.reduce(withVoteOrMarker, { slots: [], red: null });
  assert.deepEqual(after(2, 2), { slots: [], red: null });
  assert.deepEqual(after(2, 4, 5), { slots: [2], red: 5 });
  assert.deepEqual(after(2, 4, 4), { slots: [2], red: null });
  assert.deepEqual(after(2, 4, 2, 3), { slots: [3], red: 4 });
});

test("a drawing and a number are picked in either order, and unpicked", () => {
  const whole = { drawer: 0, number: 3, place: 5 };
  assert.deepEqual(withNumber(withDrawer(NO_GUESS, 0), 3, 5), whole);
  assert.deepEqual(withDrawer(withNumber(NO_GUESS, 3, 5), 0), whole);
  assert.deepEqual(withDrawer(withDrawer(NO_GUESS, 0), 0), NO_GUESS);
  assert.deepEqual(withNumber(withNumber(NO_GUESS, 3, null), 3, null), NO_GUESS);
});

test("only a plain Enter submits", () => {
  const enter = { key: "Enter", isComposing: false, keyCode: 13 };
  const others = [{ isComposing: true }, { keyCode: 229 }, { key: "a" }].map((change) => ({ ...enter, ...change }));
  assert.deepEqual([enter, ...others].map(submits), [true, false, false, false]);
});
