// Choosing a game's settings.

import { button, chips, fill, h } from "./dom.js";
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

function dealLink(page, options) {
  const changed = Object.entries(options).filter(([name, value]) => ["game", "players"].includes(name) || (name in DEFAULTS && value !== DEFAULTS[name]));
  return `${location.origin}/${page}?${new URLSearchParams(changed)}`;
}

export async function setUpScreen(page, given, start) {
  const lobby = await call("lobby");
  const options = { ...DEFAULTS, ...given };
  const screen = h(".set-up");

  function set(name, value) {
    options[name] = value;
    const { seats, usual } = GAMES[options.game];
    if (!seats.includes(options.players)) options.players = usual;
    draw();
  }

  const choice = (name, [legend, choices] = CHOICES[name]) => choices.length > 1 && chips(legend, choices, options[name], (value) => set(name, value));

  function sameDeal() {
    const link = h("output.link");
    const show = () => fill(link, options.deal.trim() ? dealLink(page, options) : "Type a word to get a link that deals everyone the same cards.");
    const oninput = (event) => ((options.deal = event.target.value), show());
    show();
    return h("details", { open: Boolean(options.deal) }, h("summary", "The same deal for a whole class"), h("label.field", "Deal word", h("input", { value: options.deal, maxlength: 100, oninput })), link);
  }

  function unfinished() {
    const when = (match) => new Date(1000 * match.played).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const matches = (lobby.unfinished ?? []).filter((match) => GAMES[match.game].page === page).slice(0, 3);
    return h(".row", matches.map((match) => h("a.button", { href: matchUrl(match.game, match.id) }, `Carry on: ${GAMES[match.game].title}, ${when(match)}`)));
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
      h("section.paper", unfinished(), lobby.trouble && h(".hitch.bad", lobby.trouble), h("h2", game.pitch), rulesOf(options.game)),
    );
  }

  draw();
  return screen;
}
