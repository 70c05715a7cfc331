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
  return new SheetStore(() => storage, { dixit: { mostLaps: 1 }, party: { mostLaps: 5 }, pictomania: { mostLaps: 1 } });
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
  assert.match(store.trouble, /not-stored/);
});

test("an outdated tab changes nothing", () => {
  const storage = storageWith(sample(1));
  const [first, second] = [open(storage), open(storage)];
  const shown = second.read();
  first.change(first.read(), { rounds: [...shown.rounds, shown.rounds[0]] });
  assert.equal(second.change(shown, { rounds: shown.rounds.slice(0, -1) }), false);
  assert.equal(second.read().rounds.length, shown.rounds.length + 1);
});

function facts(form, players, sides = []) {
  return { form, tables: { [players]: { sides } } };
}

function asks(read, id, parameters) {
  assert.throws(read, { question: { id, parameters } });
}

function drawn(filled) {
  const entries = { tokens: "gentle", "bonus 1": "", "bonus 2": "" };
  for (const seat of [0, 1, 2]) {
    entries[`number ${seat}`] = `${seat + 1}`;
    for (const field of ["guesser", "guess"]) {
      Object.assign(entries, { [`${field} ${seat} 1`]: "", [`${field} ${seat} 2`]: "" });
    }
  }
  return readRound("pictomania", facts("drawings", 3), { ...entries, ...filled }, ["A", "B", "C"]);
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
  const firstOnB = { place: 1, drawer: "B" };
  asks(() => drawn({ "bonus 2": "A" }), "score-gap-bonus", { place: 1 });
  asks(() => drawn({ "guess 1 1": "2" }), "score-gap-guesser", firstOnB);
  asks(() => drawn({ "guesser 1 1": "A" }), "score-gap-guess", firstOnB);
  asks(() => drawn({ "guesser 1 2": "A", "guess 1 2": "2" }), "score-gap-guesser", firstOnB);
  asks(() => drawn({ "number 2": "" }), "score-gap-number", { name: "C" });
  asks(() => readRound("dixit", facts("story", 0), { "owner 1": "", "owner 2": "A" }, []), "score-gap-owner", {
    slot: 1,
  });
  asks(() => readRound("party", facts("crowd", 0), { red: "" }, []), "score-gap-red", undefined);
});

test("teams are those that the server names", () => {
  const sides = [0, 1, 2].map((seat) => [seat, seat + 3]);
  assert.deepEqual(readRound("team", facts("teams", 6, sides), {}, [..."ABCDEF"]).teams, {
    "A & D": ["A", "D"],
    "B & E": ["B", "E"],
    "C & F": ["C", "F"],
  });
});
