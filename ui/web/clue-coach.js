// The clue coach: pick any card, try clues for it, and see how bots and people would take them.

/** @import { ShownCard } from "./types.js" */

import { adviceView } from "./advice.js";
import { cardView } from "./cards.js";
import { button, chips, fill, h, meter, percent, quoted, tab } from "./dom.js";
import { GAMES } from "./from-server.js";
import { submits } from "./keys.js";
import { patiently } from "./link.js";
import { message } from "./messages.js";

/**
 * @typedef {object} Kept
 * @property {string} deck
 * @property {number | null} card
 * @property {string} clue
 * @property {number} players
 * @property {Record<string, [string, number, number][]>} tried For each card and table, its clues and their two odds.
 */

const STORE = "clue coach";
const TRIES_SHOWN = 6;

class ClueCoach {
  #hitch = h("");
  #body = h("");
  #advice = h("", { "aria-live": "polite" });
  #asked = 0;
  /** @type {[string, string][]} */
  #decks = [];
  /** @type {ShownCard[]} */
  #cards = [];
  /** @type {Kept} */
  #kept = tab.get(STORE) ?? { deck: "", card: null, clue: "", players: 6, tried: {} };
  element = h("", this.#hitch, this.#body);

  async open() {
    this.#decks = (await patiently("lobby", {}, this.#hitch)).choices?.deck ?? [];
    if (this.#decks.length > 0 && !this.#decks.some(([id]) => id === this.#kept.deck)) {
      this.#keep({ deck: this.#decks[0][0], card: null });
    }
    this.#cards = (await patiently("deck-cards", { deck: this.#kept.deck }, this.#hitch)).cards ?? [];
    this.#show();
  }

  /** @param {Partial<Kept>} changes */
  #keep(changes) {
    Object.assign(this.#kept, changes);
    tab.set(STORE, this.#kept);
  }

  /** @param {number | null} card */
  #choose(card) {
    this.#keep({ card, clue: "" });
    this.#show();
    this.element.scrollIntoView();
    this.#body.querySelector(card === null ? "button" : "input")?.focus({ preventScroll: true });
  }

  #show() {
    const card = this.#cards.find(({ id }) => id === this.#kept.card);
    this.#asked += 1;
    fill(this.#advice);
    fill(this.#body, card ? this.#desk(card) : this.#gallery());
    if (card) {
      this.#ask();
    }
  }

  #gallery() {
    /** @param {string} deck */
    const chooseDeck = (deck) => {
      this.#keep({ deck });
      this.open();
    };
    const pictures = this.#cards.map((card) => {
      const image = h("img", { loading: "lazy", src: card.url, alt: card.alt });
      return button(".picture", { onclick: () => this.#choose(card.id) }, image);
    });
    const any = () => this.#choose(Math.floor(Math.random() * this.#cards.length));
    return h(
      "section.felt",
      h(
        ".row.between",
        h("h2", message("coach-pick-card")),
        button(".main", { onclick: any }, message("coach-any-card")),
      ),
      this.#decks.length > 1 && chips(message("option-deck"), this.#decks, this.#kept.deck, chooseDeck),
      h(".deck-spread", pictures),
    );
  }

  /** @param {ShownCard} card */
  #desk(card) {
    const attributes = { "aria-label": message("clue-yours"), placeholder: message("clue-placeholder") };
    const input = /** @type {HTMLInputElement} */ (
      h("input", { value: this.#kept.clue, dir: "auto", autocomplete: "off", ...attributes })
    );
    input.addEventListener("input", () => this.#keep({ clue: input.value }));
    input.addEventListener("keydown", (event) => {
      if (submits(event)) {
        this.#ask();
      }
    });
    /** @param {number} players */
    const seat = (players) => {
      this.#keep({ players });
      this.#ask();
    };
    /** @type {[number, string][]} */
    const sizes = GAMES.dixit.seats.map((players) => [players, String(players)]);
    return h(
      "section.felt.coach-desk",
      h(
        ".coached-card",
        cardView(card),
        button("", { onclick: () => this.#choose(null) }, message("coach-other-card")),
      ),
      h(
        "",
        h(".row.clue-form", input, button(".main", { onclick: () => this.#ask() }, message("coach-try"))),
        chips(message("coach-players"), sizes, this.#kept.players, seat),
        this.#advice,
      ),
    );
  }

  async #ask() {
    const { deck, card, players, tried } = this.#kept;
    const clue = this.#kept.clue.trim();
    this.#asked += 1;
    if (!clue || card === null) {
      fill(this.#advice, h("p", message("coach-hint")));
      return;
    }
    const turn = this.#asked;
    const advice = await patiently("coach", { deck, card, clue, players }, this.#hitch);
    if (turn !== this.#asked) {
      return;
    }
    const key = `${deck} ${card} ${players}`;
    if (advice.forecast && advice.people) {
      const others = (tried[key] ?? []).filter(([text]) => text !== clue);
      tried[key] = [[clue, advice.forecast.some, advice.people.some], ...others.slice(0, TRIES_SHOWN - 1)];
      this.#keep({ tried });
    }
    /** @param {{ clue: string }} suggestion */
    const take = (suggestion) => {
      this.#keep({ clue: suggestion.clue });
      this.#show();
    };
    fill(this.#advice, adviceView(advice, take), tried[key]?.length > 1 && triedTable(tried[key]));
  }
}

/**
 * @param {[string, number, number][]} tried
 * @returns {HTMLElement}
 */
function triedTable(tried) {
  const heads = [message("coach-so-far"), message("advice-bots"), message("advice-people")];
  const rows = tried.map(([clue, ...odds]) =>
    h(
      "tr",
      h("th", { scope: "row" }, quoted(clue)),
      odds.map((share) => h("td", percent(share), meter(share))),
    ),
  );
  return h(
    "table.sheet.tried",
    h(
      "thead",
      h(
        "tr",
        heads.map((head) => h("th", { scope: "col" }, head)),
      ),
    ),
    h("tbody", rows),
  );
}

/** @param {HTMLElement} root */
export function mount(root) {
  const coach = new ClueCoach();
  fill(root, coach.element);
  coach.open();
}
