// The scorekeeper's form for one round of each game. `read` gives the round as `parlour score` takes it.

import { h, range } from "./dom.js";
import { ORDINALS, readRound } from "./score-rounds.js";

function select(name, label, options, chosen = "", blank = "\u2013") {
  const choices = [...(blank === null ? [] : [["", blank]]), ...options.map((option) => [option, option].flat())];
  return h("select", { name, "data-key": name, "aria-label": label }, choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text)));
}

const field = (label, control) => h("label.field", label, control);

function grid(heads, rows) {
  const row = ([name, ...cells]) => h("tr", h("th", { scope: "row" }, name), cells.map((cell, place) => h("td", { "data-label": heads[place + 1] }, cell)));
  return h(".scrolls", h("table.sheet", { class: { stacks: heads.length > 2 } }, h("thead", h("tr", heads.map((text) => h("th", { scope: "col" }, text)))), h("tbody", rows.map(row))));
}

function storyForm(names, round, cards, votesEach) {
  const storyteller = select("storyteller", "Storyteller", names, names[round % names.length], null);
  const owners = range(1, cards).map((slot) => select(`owner ${slot}`, `Who laid card ${slot}`, names));
  const votes = names.map((name, seat) => range(1, votesEach).map((vote) => select(`vote ${seat} ${vote}`, `${name}'s ${vote > 1 ? "second " : ""}vote`, range(1, cards))));
  return h("", field("Storyteller", storyteller), h(".row.top", grid(["Card", "Laid by"], owners.map((owner, place) => [place + 1, owner])), grid(["Player", "Voted for card"], names.map((name, seat) => [name, votes[seat]]))));
}

const classic = (names, round) => storyForm(names, round, names.length === 3 ? 5 : names.length, names.length >= 7 ? 2 : 1);
const team = (names, round) => storyForm(names, round, names.length / 2 + 1, 1);

function party(names) {
  const red = select("red", "Red marker", range(1, names.length));
  const votes = names.map((name, seat) => select(`vote ${seat} 1`, `${name}'s vote`, range(1, names.length)));
  return h("", field("The red marker is on card", red), grid(["Player", "Voted for card"], names.map((name, seat) => [name, votes[seat]])));
}

function pictomania(names) {
  const places = range(1, names.length - 1);
  const tokens = select("tokens", "Star tokens", ["standard", "gentle"], "standard", null);
  const own = names.map((name, seat) => select(`number ${seat}`, `${name}'s number`, range(1, 7)));
  const card = (drawer, seat, place) => [select(`guesser ${seat} ${place}`, `Who laid card ${place} on ${drawer}'s pile`, names.filter((name) => name !== drawer), "", "who?"), select(`guess ${seat} ${place}`, `Number of card ${place} on ${drawer}'s pile`, range(1, 7), "", "no.")];
  const piles = names.map((drawer, seat) => places.map((place) => card(drawer, seat, place)));
  const takers = places.map((place) => select(`bonus ${place}`, `Who took bonus ${place}`, names));
  return h("", grid(["Drawer", "Own number", ...places.map((place) => `${ORDINALS[place - 1]} card laid`)], names.map((name, seat) => [name, own[seat], ...piles[seat]])), h(".row.top", field("Star tokens", tokens), takers.map((taker, place) => field(`${ORDINALS[place]} to take a bonus`, taker))));
}

/** The form opens with the values in `kept`, and `entries` gives them as they are now. */
const form = (game, build) => (names, round, kept = {}) => {
  const element = build(names, round);
  const selects = [...element.querySelectorAll("select")];
  for (const each of selects) each.value = kept[each.name] ?? each.value;
  const entries = () => Object.fromEntries(selects.map((each) => [each.name, each.value]));
  return { element, entries, read: () => readRound(game, entries(), names) };
};

export const FORMS = { dixit: form("dixit", classic), party: form("party", party), team: form("team", team), pictomania: form("pictomania", pictomania) };
