// The scorekeeper's form for one round of each game. `read` gives the round as `parlour score` takes it.

import { h, range } from "./dom.js";
import { GAMES } from "./from-server.js";
import { message } from "./messages.js";
import { readRound } from "./score-rounds.js";

export const ordinal = (place) => message("score-ordinal", { place });

function select(name, label, options, chosen = "", blank = "\u2013") {
  const choices = [...(blank === null ? [] : [["", blank]]), ...options.map((option) => [option, option].flat())];
  return h("select", { name, "data-key": name, "aria-label": label }, choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text)));
}

const field = (label, control) => h("label.field", label, control);

function grid(heads, rows) {
  const row = ([name, ...cells]) => h("tr", h("th", { scope: "row" }, name), cells.map((cell, place) => h("td", { "data-label": heads[place + 1] }, cell)));
  return h(".scrolls", h("table.sheet", { class: { stacks: heads.length > 2 } }, h("thead", h("tr", heads.map((text) => h("th", { scope: "col" }, text)))), h("tbody", rows.map(row))));
}

function storyForm(names, { cards, votes: votesEach }, round) {
  const storyteller = select("storyteller", "Storyteller", names, names[round % names.length], null);
  const owners = range(1, cards).map((slot) => select(`owner ${slot}`, `Who laid card ${slot}`, names));
  const votes = names.map((name, seat) => range(1, votesEach).map((vote) => select(`vote ${seat} ${vote}`, `${name}'s ${vote > 1 ? "second " : ""}vote`, range(1, cards))));
  return h("", field("Storyteller", storyteller), h(".row.top", grid(["Card", "Laid by"], owners.map((owner, place) => [place + 1, owner])), grid(["Player", "Voted for card"], names.map((name, seat) => [name, votes[seat]]))));
}

function party(names, { cards }) {
  const red = select("red", "Red marker", range(1, cards));
  const votes = names.map((name, seat) => select(`vote ${seat} 1`, `${name}'s vote`, range(1, cards)));
  return h("", field("The red marker is on card", red), grid(["Player", "Voted for card"], names.map((name, seat) => [name, votes[seat]])));
}

function pictomania(names, { cards, bonusTokens }, round, game) {
  const [places, { numbers }] = [range(1, cards), game.sheet];
  const stars = game.options.find((option) => option.name === "tokens");
  const tokens = select("tokens", "Star tokens", stars.choices.map(([value]) => value), stars.default, null);
  const own = names.map((name, seat) => select(`number ${seat}`, `${name}'s number`, numbers));
  const card = (drawer, seat, place) => [select(`guesser ${seat} ${place}`, `Who laid card ${place} on ${drawer}'s pile`, names.filter((name) => name !== drawer), "", "who?"), select(`guess ${seat} ${place}`, `Number of card ${place} on ${drawer}'s pile`, numbers, "", "no.")];
  const piles = names.map((drawer, seat) => places.map((place) => card(drawer, seat, place)));
  const takers = range(1, bonusTokens).map((place) => select(`bonus ${place}`, `Who took bonus ${place}`, names));
  return h("", grid(["Drawer", "Own number", ...places.map((place) => `${ordinal(place)} card laid`)], names.map((name, seat) => [name, own[seat], ...piles[seat]])), h(".row.top", field("Star tokens", tokens), takers.map((taker, place) => field(`${ordinal(place + 1)} to take a bonus`, taker))));
}

const FORMS = { story: storyForm, teams: storyForm, crowd: party, drawings: pictomania };

/** The form opens with the values in `kept`, and `entries` gives them as they are now. */
export function roundForm(game, names, round, kept = {}) {
  const facts = GAMES[game].sheet;
  const element = FORMS[facts.form](names, facts.tables[names.length], round, GAMES[game]);
  const selects = [...element.querySelectorAll("select")];
  for (const each of selects) each.value = kept[each.name] ?? each.value;
  const entries = () => Object.fromEntries(selects.map((each) => [each.name, each.value]));
  return { element, entries, read: () => readRound(game, facts, entries(), names) };
}
