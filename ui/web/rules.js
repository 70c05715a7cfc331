// The rules page: one screen a game, the variants side by side, and the scorekeeper.

import { followHistory, parameter, pushParameter } from "./address.js";
import { chips, fill, h } from "./dom.js";
import { GAMES, rulesOf } from "./games.js";
import { scorekeeper } from "./scorekeeper.js";

const SIDE_BY_SIDE = [
  ["Players", "3 to 12", "6 to 12", "6, 8, 10 or 12, in pairs"],
  ["Hand", "6 cards (7 with three players)", "5 cards, passed left each turn", "4 cards"],
  ["The clue", "is about the storyteller's card", "comes before the storyteller looks", "is about the storyteller's card"],
  ["Who adds a card", "everyone else (two each with three players)", "everyone", "the storyteller's partner, and one of each other team"],
  ["Who votes", "all but the storyteller (twice if they wish, from 7 players)", "everyone", "on each other team, whoever added no card"],
  ["Voting for your own card", "no", "yes", "voters have none on the table"],
  ["You want to", "find the card, and fool others", "join the crowd, and miss the red marker", "find the card, and fool others"],
  ["The end", "someone reaches 30", "everyone has told", "everyone has told"],
];

function sideBySide() {
  const variants = ["Classic", "Party", "Teams"];
  const heads = ["Question", ...variants].map((text) => h("th", { scope: "col" }, text));
  const row = ([title, ...cells]) => h("tr", h("th", { scope: "row" }, title), cells.map((cell, place) => h("td", { "data-label": variants[place] }, cell)));
  const table = h("table.sheet.stacks", h("thead", h("tr", heads)), h("tbody", SIDE_BY_SIDE.map(row)));
  return h("section.paper", h("h1", "The three ways to play Dixit"), h(".scrolls", { tabindex: 0, role: "group", "aria-label": "The variants side by side" }, table));
}

function gamePage(name) {
  const { title, pitch, page, seats } = GAMES[name];
  const heading = h("", h("h1", page === "dixit" ? `Dixit ${title}` : title), h("p", `${seats[0]} to ${seats.at(-1)} players. ${pitch}`));
  return h("section.paper.wide", h(".row.between", heading, h("a.button.main", { href: `/${page}?game=${name}&start` }, "Play it")), rulesOf(name));
}

export function mount(root) {
  const pages = [...Object.entries(GAMES).map(([name, game]) => [name, game.title]), ["variants", "Side by side"], ["score", "Scorekeeper"]];
  function show() {
    const name = pages.some(([each]) => each === parameter("page")) ? parameter("page") : "dixit";
    fill(root, chips("Rules", pages, name, turnTo), name === "score" ? scorekeeper() : name === "variants" ? sideBySide() : gamePage(name));
  }
  function turnTo(name) {
    pushParameter("page", name);
    show();
  }
  followHistory(root, show);
  show();
}
