import assert from "node:assert/strict";
import { test } from "node:test";
import { dealPath, optionsIn, usualOptions, withoutDeleted } from "../../ui/web/options.js";

const DECK = { name: "deck", default: "ours" };
const GAMES = {
  plain: { page: "cards", usual: 5, options: [DECK, { name: "blind", default: false }] },
  long: { page: "cards", usual: 6, options: [DECK, { name: "laps", default: 1 }] },
  other: { page: "pens", usual: 4, options: [] },
};

function read(query) {
  return optionsIn(GAMES, "cards", new URLSearchParams(query));
}

test("a link holds only what is unusual, and reads back with each option's type", () => {
  const options = { ...usualOptions(GAMES, "long"), laps: 2, blind: true, deal: "12 & true" };
  const [path, query] = dealPath(GAMES, options).split("?");
  assert.deepEqual([path, query], ["/cards", "blind=true&laps=2&deal=12+%26+true&game=long"]);
  assert.deepEqual(read(query), options);
});

test("a link that names another page's game opens this page's usual one", () => {
  assert.deepEqual(read("game=other&start"), usualOptions(GAMES, "plain"));
});

test("a kept deck that has been deleted gives way, but one that the link names stands", () => {
  const [usual, choices] = [read(""), { deck: [["ours", "Ours"]] }];
  assert.deepEqual(withoutDeleted(read("deck=gone"), usual, usual, choices), usual);
  assert.equal(withoutDeleted(read("deck=gone"), read("deck=gone"), usual, choices).deck, "gone");
});
