import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readRound } from "../../ui/web/score-rounds.js";
import { SheetStore } from "../../ui/web/score-sheet.js";

function sample(version) {
  return readFileSync(new URL(`../data/saved-v${version}/score-sheet.json`, import.meta.url), "utf8");
}

function storageWith(text) {
  return {
    text,
    getItem() {
      return this.text;
    },
    setItem(_, value) {
      this.text = value;
    },
  };
}

function open(storage) {
  return new SheetStore(() => storage, ["dixit", "party", "pictomania"]);
}

test("a version 1 sheet opens whole, with as many laps as it has begun", () => {
  const old = JSON.parse(sample(1));
  assert.deepEqual(open(storageWith(sample(1))).read(), { ...old, version: 2, laps: 2, entries: {} });
});

test("a version 2 sheet opens unchanged", () => {
  assert.deepEqual(open(storageWith(sample(2))).read(), JSON.parse(sample(2)));
});

test("a newer sheet is left as it is, and one can still keep score", () => {
  const storage = storageWith('{"version": 3}');
  const store = open(storage);
  store.change(store.read(), { typed: "A" });
  assert.deepEqual([storage.text, store.read().typed], ['{"version": 3}', "A"]);
  assert.match(store.trouble, /newer/);
});

test("without storage the sheet lasts as long as the tab", () => {
  const store = open(undefined);
  store.change(store.read(), { typed: "A" });
  assert.equal(store.read().typed, "A");
  assert.match(store.trouble, /cannot store/);
});

test("an outdated tab changes nothing", () => {
  const storage = storageWith(sample(1));
  const [first, second] = [open(storage), open(storage)];
  const shown = second.read();
  first.change(first.read(), { rounds: [...shown.rounds, shown.rounds[0]] });
  assert.equal(second.change(shown, { rounds: shown.rounds.slice(0, -1) }), false);
  assert.equal(second.read().rounds.length, shown.rounds.length + 1);
});

function drawn(filled) {
  const entries = { tokens: "gentle", "bonus 1": "", "bonus 2": "" };
  for (const seat of [0, 1, 2]) {
    entries[`number ${seat}`] = `${seat + 1}`;
    for (const field of ["guesser", "guess"]) {
      Object.assign(entries, { [`${field} ${seat} 1`]: "", [`${field} ${seat} 2`]: "" });
    }
  }
  return readRound("pictomania", { ...entries, ...filled }, ["A", "B", "C"]);
}

test("a Pictomania form reads as a round", () => {
  assert.deepEqual(drawn({ "guesser 1 1": "C", "guess 1 1": "2", "bonus 1": "B" }), {
    game: "pictomania",
    numbers: { A: 1, B: 2, C: 3 },
    guesses: [["C", "B", 2]],
    bonus: ["B"],
    tokens: "gentle",
  });
});

test("each gap in a form is named", () => {
  assert.throws(() => drawn({ "bonus 2": "A" }), /Who was 1st to take a bonus/);
  assert.throws(() => drawn({ "guess 1 1": "2" }), /Who laid the 1st card on B's pile/);
  assert.throws(() => drawn({ "guesser 1 1": "A" }), /Which number is the 1st card on B's pile/);
  assert.throws(() => drawn({ "guesser 1 2": "A", "guess 1 2": "2" }), /Who laid the 1st card on B's pile/);
  assert.throws(() => drawn({ "number 2": "" }), /Which number did C draw/);
  assert.throws(() => readRound("dixit", { "owner 1": "", "owner 2": "A" }, []), /Who laid card 1/);
  assert.throws(() => readRound("party", { red: "" }, []), /red marker/);
});

test("partners sit opposite each other", () => {
  assert.deepEqual(readRound("team", {}, [..."ABCDEF"]).teams, {
    "A & D": ["A", "D"],
    "B & E": ["B", "E"],
    "C & F": ["C", "F"],
  });
});
