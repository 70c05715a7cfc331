import assert from "node:assert/strict";
import { test } from "node:test";
import { cosinesOf, lossOf, pullsOf, scrambled, stepped } from "../../ui/web/lab/contrastive.js";

function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

test("a step goes down the slope of the loss", () => {
  const angles = scrambled(4, seeded(7));
  const next = stepped(angles, 1);
  for (const side of ["pictures", "captions"]) {
    for (const [place, angle] of angles[side].entries()) {
      const nudged = { ...angles, [side]: angles[side].with(place, angle + 1e-6) };
      const slope = (lossOf(nudged) - lossOf(angles)) / 1e-6;
      assert.ok(Math.abs(next[side][place] - angle + slope) < 1e-4);
    }
  }
});

test("right pairs are pulled and wrong ones pushed", () => {
  for (const [picture, row] of pullsOf(scrambled(4, seeded(3))).entries()) {
    assert.deepEqual(
      row.map((pull) => pull > 0),
      row.map((_, caption) => caption === picture),
    );
  }
});

test("a run lights up the diagonal from nearly any start", () => {
  const random = seeded(12345);
  let lit = 0;
  for (let start = 0; start < 100; start += 1) {
    let angles = scrambled(4, random);
    for (let step = 0; step < 200; step += 1) {
      angles = stepped(angles);
    }
    lit += cosinesOf(angles).every((row, pair) => row[pair] === Math.max(...row));
  }
  assert.ok(lit >= 97, `${lit} of 100`);
});
