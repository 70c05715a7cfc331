// The rules page: one screen a game, the variants side by side, and the scorekeeper.

import { followHistory, parameter, pushParameter } from "./address.js";
import { chips, fill, h } from "./dom.js";
import { PAGES } from "./from-server.js";
import { GAMES, rulesOf } from "./games.js";
import { message } from "./messages.js";
import { gamesOn } from "./options.js";
import { scorekeeper } from "./scorekeeper.js";

function sideBySide() {
  const compared = Object.values(GAMES).filter((game) => game.comparison.length > 0);
  const variants = compared.map((game) => game.title);
  const rows = compared[0].comparison.map(([question], place) => [question, ...compared.map((game) => game.comparison[place]?.[1])]);
  const heads = [message("rules-question"), ...variants].map((text) => h("th", { scope: "col" }, text));
  const row = ([title, ...cells]) => h("tr", h("th", { scope: "row" }, title), cells.map((cell, place) => h("td", { "data-label": variants[place] }, cell)));
  const table = h("table.sheet.stacks", h("thead", h("tr", heads)), h("tbody", rows.map(row)));
  return h("section.paper", h("h1", message("rules-three-ways")), h(".scrolls", { tabindex: 0, role: "group", "aria-label": message("rules-variants-label") }, table));
}

function gamePage(name) {
  const { title, pitch, page, seatsInWords } = GAMES[name];
  const heading = h("", h("h1", gamesOn(GAMES, page).length > 1 ? `${PAGES[page].title} ${title}` : title), h("p", message("rules-players", { seats: seatsInWords, pitch })));
  return h("section.paper.wide", h(".row.between", heading, h("a.button.main", { href: `/${page}?game=${name}&start` }, message("rules-play-it"))), rulesOf(name));
}

export function mount(root) {
  const pages = [...Object.entries(GAMES).map(([name, game]) => [name, game.title]), ["variants", message("rules-side-by-side")], ["score", message("keeper-title")]];
  function show() {
    const name = pages.some(([each]) => each === parameter("page")) ? parameter("page") : pages[0][0];
    fill(root, chips(message("page-rules"), pages, name, turnTo), name === "score" ? scorekeeper() : name === "variants" ? sideBySide() : gamePage(name));
  }
  function turnTo(name) {
    pushParameter("page", name);
    show();
  }
  followHistory(root, show);
  show();
}
