// What players are told about each game, on the set-up screen, at the table and on the rules page.

import { dialog, h } from "./dom.js";
import { GAMES } from "./from-server.js";
import { message } from "./messages.js";
import { gamesOn } from "./options.js";
import { rulePicture } from "./rule-pictures.js";

export { GAMES };

export function rulesOf(name) {
  const { steps, pictures, points, notes } = GAMES[name];
  const row = ([when, what]) => h("tr", h("th", { scope: "row" }, when), h("td", what));
  return h(
    ".rules",
    h("ol.steps.pictured", steps.map((step, place) => h("li", h("span.step-text", step), rulePicture(pictures[place])))),
    h("table.sheet", h("caption", message("points")), h("tbody", points.map(row))),
    h("ul.notes", notes.map((note) => h("li", note))),
  );
}

export const showRules = (name) => dialog(message("rules-how-it-goes", { game: GAMES[name].title }), rulesOf(name));

export function showDifferences(name) {
  const { title, page, differences } = GAMES[name];
  const usual = GAMES[gamesOn(GAMES, page)[0]].title;
  dialog(message("rules-differences", { game: title, things: differences.length, usual }), h("ol.steps", differences.map((text) => h("li", text))), message("rules-lets-play"));
}

/** Leads on from an address that names a match of the other game. Returns whether it did. */
export function leadToOwnPage(game, match, page) {
  const elsewhere = GAMES[game.options.game].page !== page;
  if (elsewhere) location.replace(matchUrl(game.options.game, match));
  return elsewhere;
}

export const matchUrl = (game, match) => `/${GAMES[game].page}?match=${match}`;
