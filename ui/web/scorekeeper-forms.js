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
  const storyteller = select("storyteller", message("keeper-storyteller"), names, names[round % names.length], null);
  const owners = range(1, cards).map((slot) => select(`owner ${slot}`, message("keeper-who-laid", { slot }), names));
  const votes = names.map((name, seat) => range(1, votesEach).map((vote) => select(`vote ${seat} ${vote}`, message("keeper-vote-of", { name, vote }), range(1, cards))));
  return h("", field(message("keeper-storyteller"), storyteller), h(".row.top", grid([message("keeper-card"), message("keeper-laid-by")], owners.map((owner, place) => [place + 1, owner])), grid([message("keeper-player"), message("keeper-voted-for")], names.map((name, seat) => [name, votes[seat]]))));
}

function party(names, { cards }) {
  const red = select("red", message("mark-red"), range(1, cards));
  const votes = names.map((name, seat) => select(`vote ${seat} 1`, message("keeper-vote-of", { name, vote: 1 }), range(1, cards)));
  return h("", field(message("keeper-red-on"), red), grid([message("keeper-player"), message("keeper-voted-for")], names.map((name, seat) => [name, votes[seat]])));
}

function pictomania(names, { cards, bonusTokens }, round, game) {
  const [places, { numbers }] = [range(1, cards), game.sheet];
  const stars = game.options.find((option) => option.name === "tokens");
  const tokens = select("tokens", stars.legend, stars.choices, stars.default, null);
  const own = names.map((name, seat) => select(`number ${seat}`, message("keeper-number-of", { name }), numbers));
  const card = (drawer, seat, place) => [select(`guesser ${seat} ${place}`, message("keeper-pile-who", { place, drawer }), names.filter((name) => name !== drawer), "", message("keeper-who")), select(`guess ${seat} ${place}`, message("keeper-pile-number", { place, drawer }), numbers, "", message("keeper-number"))];
  const piles = names.map((drawer, seat) => places.map((place) => card(drawer, seat, place)));
  const takers = range(1, bonusTokens).map((place) => select(`bonus ${place}`, message("keeper-bonus-who", { place }), names));
  return h("", grid([message("keeper-drawer"), message("keeper-own-number"), ...places.map((place) => message("keeper-nth-card", { ordinal: ordinal(place) }))], names.map((name, seat) => [name, own[seat], ...piles[seat]])), h(".row.top", field(stars.legend, tokens), takers.map((taker, place) => field(message("keeper-nth-bonus", { ordinal: ordinal(place + 1) }), taker))));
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
