// What every tool of the Lab works with: its two panels, the inputs that are kept, and the way to the model.

/** @import { Child } from "../dom.js" */
/** @import { Point } from "../sketch.js" */
/** @import { Answered, Asked, KeptPicture, LabCard, Stock, Trial } from "../types.js" */

import { fill, h, sleep, tab } from "../dom.js";
import { patiently } from "../link.js";
import { message } from "../messages.js";

const TYPING_PAUSE_MS = 250;

/**
 * @typedef {object} Inputs
 * @property {string} deck
 * @property {"card" | "draw" | "photo"} source
 * @property {string} card
 * @property {Point[][]} strokes
 * @property {KeptPicture | null} photo
 * @property {string} phrases
 * @property {string} phrase
 * @property {number} step
 * @property {number | null} temperature
 * @property {number} learntPart
 * @property {"matrix" | "text" | "sketch"} matchWay
 * @property {string[]} matchCards
 * @property {string} matchPhrases
 * @property {string} search
 * @property {string} mapPhrases
 * @property {boolean} showsGap
 * @property {string} challenge
 * @property {Record<string, Trial>} trials
 * @property {Record<string, Trial>} tried
 * @property {string[]} won
 * @property {string} words
 * @property {[string, Point[][]][]} examples
 * @property {Point[][]} trainingStrokes
 * @property {string} trainedOn
 */
/** @typedef {Record<string, string | number>[]} Rows */
/** @typedef {{ model?: string, notices?: string[] }} Worked */

/**
 * @param {Stock} stock
 * @returns {Inputs}
 */
function startingInputs({ deck, starting, challenges }) {
  return {
    deck,
    source: "card",
    card: starting.card,
    strokes: [],
    photo: null,
    phrases: starting.phrases,
    phrase: message("lab-first-phrase"),
    step: 0,
    temperature: null,
    learntPart: 0,
    matchWay: "matrix",
    matchCards: starting.cards,
    matchPhrases: starting.matchPhrases,
    search: message("match-first-search"),
    mapPhrases: starting.mapPhrases,
    showsGap: false,
    challenge: challenges[0].name,
    trials: {},
    tried: {},
    won: [],
    words: message("train-first-words"),
    examples: [],
    trainingStrokes: [],
    trainedOn: "",
  };
}

export class Workbench {
  controls = h(".lab-controls");
  answer = h(".lab-answer", { tabindex: 0 });
  hitch = h(".lab-hitch");
  /** @type {Rows} What "Table (CSV)" saves. */
  table = [];
  #key;
  #named;
  #asked = 0;
  /** @type {Promise<unknown>} */
  #working = Promise.resolve();

  /**
   * @param {Stock} stock
   * @param {string} key Where the inputs are kept.
   * @param {Partial<Inputs>} preset
   * @param {(model: string) => unknown} named Told which model gave each answer.
   */
  constructor(stock, key, preset, named) {
    this.stock = stock;
    this.#key = key;
    this.#named = named;
    const starting = startingInputs(stock);
    /** @type {Inputs} */
    this.inputs = { ...starting, ...preset, .../** @type {Partial<Inputs> | null} */ (tab.get(key)), deck: stock.deck };
    if (!this.card(this.inputs.card)) {
      this.inputs.card = starting.card;
    }
    if (!this.inputs.matchCards.every((id) => this.card(id))) {
      this.inputs.matchCards = starting.matchCards;
    }
  }

  /**
   * @param {string} id
   * @returns {LabCard | undefined}
   */
  card(id) {
    return this.stock.cards.find((card) => card.id === id);
  }

  /** @param {Partial<Inputs>} change */
  set(change) {
    Object.assign(this.inputs, change);
    tab.set(this.#key, this.inputs);
  }

  /**
   * Show something that needs no model, in place of any answer that is on its way.
   * @param {Child[]} children
   */
  show(...children) {
    this.#asked += 1;
    this.table = [];
    this.answer.removeAttribute("aria-busy");
    fill(this.hitch);
    fill(this.answer, children);
  }

  /** @param {string} text What the tool still needs. */
  hint(text) {
    this.show(h("p.lab-hint", text));
  }

  /**
   * Ask the model once typing pauses. One question is out at a time, and only the newest is answered on screen.
   * @template {keyof Asked} Name
   * @param {Name} name
   * @param {Asked[Name]} body
   * @param {(answer: Answered[Name]) => unknown} hear It fills `answer`.
   */
  async ask(name, body, hear) {
    const isFirst = this.#asked === 0;
    const number = ++this.#asked;
    const isWanted = () => number === this.#asked && this.answer.isConnected;
    this.answer.setAttribute("aria-busy", "true");
    await sleep(isFirst ? 0 : TYPING_PAUSE_MS);
    await this.#working;
    if (!isWanted()) {
      return;
    }
    const working = patiently(name, body, this.hitch);
    this.#working = working;
    const answer = await working;
    if (!isWanted()) {
      return;
    }
    if (answer.error) {
      this.show(h("p.lab-hint.is-refusal", { role: "alert" }, answer.error));
      return;
    }
    const { model = this.stock.model, notices = [] } = /** @type {Worked} */ (answer);
    this.answer.removeAttribute("aria-busy");
    this.#named(model);
    fill(this.hitch, notices[0] && h("p.warning", { dir: "auto" }, notices[0]));
    hear(/** @type {Answered[Name]} */ (answer));
  }
}
