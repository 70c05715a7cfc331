// Choosing a game's settings.

import { button, chips, fill, h, tab } from "./dom.js";
import { GAMES, matchUrl, rulesOf } from "./games.js";
import { call } from "./link.js";

const DEFAULTS = { skill: "regular", laps: 1, deck: "parlour", eyes_only: false, level: "green", tokens: "standard", pace: "normal", topics: "", deal: "" };
const CHOICES = {
  skill: ["Bots", [["novice", "Novice"], ["regular", "Regular"], ["expert", "Expert"]]],
  laps: ["Times each player tells", [[1, "Once"], [2, "Twice"], [3, "Three times"]]],
  eyes_only: ["Bots judge by", [[false, "Eyes and memory"], [true, "Eyes only"]]],
  level: ["Level", [["green", "Green: things"], ["orange", "Orange: closer things"], ["blue", "Blue: actions"], ["purple", "Purple: ideas"], ["rising", "Rising"]]],
  pace: ["Pace", [["relaxed", "Relaxed: 144 s"], ["normal", "Normal: 90 s"], ["quick", "Quick: 54 s"], ["untimed", "Untimed"]]],
  tokens: ["Star tokens", [["standard", "Standard"], ["gentle", "Gentle"]]],
};

function dealPath(page, options) {
  const usual = { ...DEFAULTS, game: page, players: GAMES[options.game].usual }; // Left out, as students may have to type it.
  const changed = Object.entries(options).filter(([name, value]) => name in usual && value !== usual[name]);
  return `/${page}?${new URLSearchParams(changed)}`;
}

export async function setUpScreen(page, given, start) {
  const lobby = await call("lobby");
  const key = `set-up ${page}${location.search}`;
  const options = { ...DEFAULTS, ...given, ...tab.get(key) };
  if (options.deck !== given.deck && !lobby.decks?.some((deck) => deck.id === options.deck)) options.deck = DEFAULTS.deck; // Deleted since.
  if (options.topics !== given.topics && !lobby.topics?.[options.topics]) options.topics = DEFAULTS.topics;
  const screen = h(".set-up");

  function set(name, value) {
    options[name] = value;
    const { seats, usual } = GAMES[options.game];
    if (!seats.includes(options.players)) options.players = usual;
    tab.set(key, options);
    draw();
  }

  const choice = (name, [legend, choices] = CHOICES[name]) => choices.length > 1 && chips(legend, choices, options[name], (value) => set(name, value));

  function sameDeal() {
    const result = h("");
    const own = options.deck !== DEFAULTS.deck || options.topics;
    function show() {
      if (!options.deal.trim()) return fill(result, "Type a word to get a link that deals everyone the same cards.");
      const path = dealPath(page, options);
      fill(
        result,
        h("output.link", (lobby.classAddress ?? location.origin) + path),
        lobby.classAddress && own && h("p", "Share these cards with the class on the Shelf first."),
        lobby.classAddress && h("a.button.small", { href: `/classroom?${new URLSearchParams({ onward: path })}` }, "Show it to the class"),
      );
    }
    function oninput(event) {
      options.deal = event.target.value;
      tab.set(key, options);
      show();
    }
    show();
    const open = screen.querySelector("details.deal")?.open ?? Boolean(options.deal);
    return h("details.deal", { open }, h("summary", "The same deal for a whole class"), h("label.field", "Deal word", h("input", { value: options.deal, maxlength: 100, oninput })), result);
  }

  function unfinished() {
    const when = (match) => new Date(1000 * match.played).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const matches = (lobby.unfinished ?? []).filter((match) => GAMES[match.game].page === page).slice(0, 3);
    return h(".row", matches.map((match, place) => h("a.button", { href: matchUrl(match.game, match.id), class: { main: place === 0 } }, `Carry on: ${GAMES[match.game].title}, ${when(match)}`)));
  }

  function draw() {
    const game = GAMES[options.game];
    const variants = Object.entries(GAMES).filter(([, each]) => each.page === page);
    const decks = (lobby.decks ?? []).map((deck) => [deck.id, `${deck.title} (${deck.cards})`]);
    const topics = [["", "The box"], ...Object.entries(lobby.topics ?? {})];
    const settings =
      page === "dixit"
        ? [options.game !== "dixit" && choice("laps"), choice("eyes_only"), choice("deck", ["Deck", decks])]
        : [choice("level"), choice("pace"), choice("tokens"), choice("topics", ["Topic cards", topics])];
    fill(
      screen,
      unfinished(),
      h(
        "section.felt",
        h("h1", page === "dixit" ? "Dixit" : game.title),
        choice("game", ["Way to play", variants.map(([name, each]) => [name, each.title])]),
        choice("players", ["Players, you included", game.seats.map((seats) => [seats, `${seats}`])]),
        choice("skill"),
        settings,
        sameDeal(),
        h(".row", button(".main", { onclick: () => start(options), "data-key": "deal" }, "Deal")),
      ),
      h("section.paper", lobby.trouble && h(".hitch.bad", lobby.trouble), h("h2", game.pitch), rulesOf(options.game)),
    );
  }

  draw();
  return screen;
}
