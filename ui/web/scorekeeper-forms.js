// The scorekeeper's form for one round of each game. `read` gives the round as `parlour score` takes it.

import { h, range } from "./dom.js";

function select(label, options, chosen = "", blank = "\u2013") {
  const choices = [...(blank === null ? [] : [["", blank]]), ...options.map((option) => [option, option].flat())];
  return h("select", { "aria-label": label }, choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text)));
}

const field = (label, control) => h("label.field", label, control);
const numbers = (selects) => selects.map((each) => Number(each.value)).filter(Boolean);

function grid(heads, rows) {
  const row = ([name, ...cells]) => h("tr", h("th", { scope: "row" }, name), cells.map((cell) => h("td", cell)));
  return h(".scrolls", h("table.sheet", h("thead", h("tr", heads.map((text) => h("th", { scope: "col" }, text)))), h("tbody", rows.map(row))));
}

function storyForm(names, round, cards, votesEach) {
  const storyteller = select("Storyteller", names, names[round % names.length], null);
  const owners = range(1, cards).map((slot) => select(`Who laid card ${slot}`, names));
  const votes = names.map((name) => range(1, votesEach).map((vote) => select(`${name}'s ${vote > 1 ? "second " : ""}vote`, range(1, cards), "", "no vote")));
  return {
    element: h("", field("Storyteller", storyteller), h(".row.top", grid(["Card", "Laid by"], owners.map((owner, place) => [place + 1, owner])), grid(["Player", "Voted for card"], names.map((name, seat) => [name, votes[seat]])))),
    read: () => ({ storyteller: storyteller.value, table: owners.map((owner) => owner.value).filter(Boolean), votes: Object.fromEntries(names.map((name, seat) => [name, numbers(votes[seat])])) }),
  };
}

function classic(names, round) {
  const { element, read } = storyForm(names, round, names.length === 3 ? 5 : names.length, names.length >= 7 ? 2 : 1);
  return { element, read: () => ({ players: names, ...read() }) };
}

function team(names, round) {
  const half = names.length / 2;
  const pairs = range(0, half - 1).map((seat) => [names[seat], names[seat + half]]);
  const { element, read } = storyForm(names, round, half + 1, 1);
  return { element, read: () => ({ teams: Object.fromEntries(pairs.map((pair) => [pair.join(" & "), pair])), ...read() }) };
}

function party(names) {
  const red = select("Red marker", range(1, names.length), 1, null);
  const votes = names.map((name) => select(`${name}'s vote`, range(1, names.length)));
  return {
    element: h("", field("The red marker is on card", red), grid(["Player", "Voted for card"], names.map((name, seat) => [name, votes[seat]]))),
    read: () => ({ players: names, red: Number(red.value), votes: Object.fromEntries(names.map((name, seat) => [name, numbers([votes[seat]])])) }),
  };
}

function pictomania(names) {
  const places = range(1, names.length - 1);
  const tokens = select("Star tokens", ["standard", "gentle"], "standard", null);
  const own = names.map((name) => select(`${name}'s number`, range(1, 7)));
  const card = (drawer, place) => [select(`Who laid card ${place} on ${drawer}'s pile`, names.filter((name) => name !== drawer)), select(`Number of card ${place} on ${drawer}'s pile`, range(1, 7))];
  const piles = names.map((drawer) => places.map((place) => card(drawer, place)));
  const takers = places.map((place) => select(`Who took bonus ${place}`, names));
  const guesses = (drawer, seat) => piles[seat].filter(([guesser]) => guesser.value).map(([guesser, number]) => [guesser.value, drawer, Number(number.value)]);
  return {
    element: h("", grid(["Drawer", "Own number", ...places.map((place) => (place === 1 ? "First card laid" : `Card ${place}`))], names.map((name, seat) => [name, own[seat], ...piles[seat]])), h(".row.top", field("Star tokens", tokens), takers.map((taker, place) => field(`Bonus ${place + 1} taken by`, taker)))),
    read: () => ({ numbers: Object.fromEntries(names.map((name, seat) => [name, Number(own[seat].value)])), guesses: names.flatMap(guesses), bonus: takers.map((taker) => taker.value).filter(Boolean), tokens: tokens.value }),
  };
}

export const FORMS = { dixit: classic, party, team, pictomania };
