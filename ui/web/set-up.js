// Choosing a game's settings.

import { button, chips, fill, h, tab } from "./dom.js";
import { LANGUAGE, PAGES } from "./from-server.js";
import { GAMES, matchUrl, rulesOf } from "./games.js";
import { call } from "./link.js";
import { message } from "./messages.js";
import { dealPath, gamesOn, usualOptions, withoutDeleted } from "./options.js";

export async function setUpScreen(page, given, start) {
  const lobby = await call("lobby");
  const key = `set-up ${page}${location.search}`;
  const usual = usualOptions(GAMES, given.game);
  const own = lobby.choices ?? {};
  const options = withoutDeleted({ ...given, ...tab.get(key) }, given, usual, own);
  const screen = h(".set-up");

  function set(name, value) {
    options[name] = value;
    const game = GAMES[options.game];
    if (!game.seats.includes(options.players)) options.players = game.usual;
    tab.set(key, options);
    draw();
  }

  const choice = (name, legend, choices) => choices.length > 1 && chips(legend, choices, options[name], (value) => set(name, value));

  function sameDeal() {
    const result = h("");
    const usesOwn = Object.keys(own).some((name) => options[name] !== usual[name]);
    function show() {
      if (!options.deal.trim()) return fill(result, message("set-up-deal-hint"));
      const path = dealPath(GAMES, options);
      fill(
        result,
        h("output.link", (lobby.classAddress ?? location.origin) + path),
        lobby.classAddress && usesOwn && h("p", message("room-deal-shares")),
        lobby.classAddress && h("a.button.small", { href: `/classroom?${new URLSearchParams({ onward: path })}` }, message("set-up-show-class")),
      );
    }
    function oninput(event) {
      options.deal = event.target.value;
      tab.set(key, options);
      show();
    }
    show();
    const open = screen.querySelector("details.deal")?.open ?? Boolean(options.deal);
    return h("details.deal", { open }, h("summary", message("set-up-same-deal")), h("label.field", message("set-up-deal-word"), h("input", { value: options.deal, maxlength: 100, oninput })), result);
  }

  function unfinished() {
    const when = (match) => new Date(1000 * match.played).toLocaleString(LANGUAGE, { dateStyle: "medium", timeStyle: "short" });
    const matches = (lobby.unfinished ?? []).filter((match) => GAMES[match.game].page === page).slice(0, 3);
    return h(".row", matches.map((match, place) => h("a.button", { href: matchUrl(match.game, match.id), class: { main: place === 0 } }, message("set-up-carry-on", { game: GAMES[match.game].title, when: when(match) }))));
  }

  function draw() {
    const game = GAMES[options.game];
    fill(
      screen,
      unfinished(),
      h(
        "section.felt",
        h("h1", PAGES[page].title),
        choice("game", message("set-up-variant"), gamesOn(GAMES, page).map((name) => [name, GAMES[name].title])),
        choice("players", message("set-up-players"), game.seats.map((seats) => [seats, `${seats}`])),
        game.options.map(({ name, legend, choices }) => choice(name, legend, choices ?? own[name] ?? [])),
        sameDeal(),
        h(".row", button(".main", { onclick: () => start(options), "data-key": "deal" }, message("set-up-deal"))),
      ),
      h("section.paper", lobby.trouble && h(".hitch.bad", lobby.trouble), h("h2", game.pitch), rulesOf(options.game)),
    );
  }

  draw();
  return screen;
}
