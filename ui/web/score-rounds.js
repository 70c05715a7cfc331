// Reads the scorekeeper's form as a round that `parlour score` takes. It finds gaps, and leaves the rules to the engine.

/** @import { Message, Parameters } from "./fluent.js" */
/** @import { Entries } from "./score-sheet.js" */
/** @import { SheetFacts } from "./types.js" */

/** A form has a gap. Its `question` says where, and may name a `place` that is to be worded as an `ordinal`. */
export class Incomplete extends Error {
  /** @param {Message} question */
  constructor(question) {
    super(question.id);
    this.question = question;
  }
}

/**
 * @param {Entries} entries
 * @param {string} name
 * @param {string} id The message that asks for the field.
 * @param {Parameters} [parameters]
 * @returns {string}
 */
function required(entries, name, id, parameters) {
  if (!entries[name]) {
    throw new Incomplete({ id, parameters });
  }
  return entries[name];
}

/**
 * @param {Entries} entries
 * @param {string} prefix
 * @returns {string[]} The names of the fields "PREFIX 1", "PREFIX 2" and so on.
 */
function series(entries, prefix) {
  const names = [];
  while (`${prefix} ${names.length + 1}` in entries) {
    names.push(`${prefix} ${names.length + 1}`);
  }
  return names;
}

/**
 * @param {Entries} entries
 * @param {string[]} names
 * @returns {Record<string, number[]>}
 */
function votes(entries, names) {
  const cast = names.map((name, seat) => {
    const slots = series(entries, `vote ${seat}`).map((field) => Number(entries[field]));
    return [name, slots.filter(Boolean)];
  });
  return Object.fromEntries(cast);
}

/**
 * @param {Entries} entries
 * @param {string[]} names
 */
function story(entries, names) {
  const table = series(entries, "owner").map((field, place) =>
    required(entries, field, "score-gap-owner", { slot: place + 1 }),
  );
  return { storyteller: entries.storyteller, table, votes: votes(entries, names) };
}

/**
 * @param {Entries} entries
 * @param {string} drawer
 * @param {number} seat
 * @returns {[string, string, number][]}
 */
function pile(entries, drawer, seat) {
  const cards = series(entries, `guesser ${seat}`).map((_, place) => ({
    guesser: `guesser ${seat} ${place + 1}`,
    number: `guess ${seat} ${place + 1}`,
    where: { place: place + 1, drawer },
  }));
  const last = cards.findLastIndex((card) => entries[card.guesser] || entries[card.number]);
  return cards
    .slice(0, last + 1)
    .map((card) => [
      required(entries, card.guesser, "score-gap-guesser", card.where),
      drawer,
      Number(required(entries, card.number, "score-gap-guess", card.where)),
    ]);
}

/**
 * @param {Entries} entries
 * @returns {string[]}
 */
function bonusTakers(entries) {
  const fields = series(entries, "bonus");
  const taken = fields.slice(0, fields.findLastIndex((field) => entries[field]) + 1);
  return taken.map((field, place) => required(entries, field, "score-gap-bonus", { place: place + 1 }));
}

/** @type {Record<SheetFacts["form"], (entries: Entries, names: string[], sides: number[][]) => object>} */
const READERS = {
  story(entries, names) {
    return { players: names, ...story(entries, names) };
  },
  crowd(entries, names) {
    const red = Number(required(entries, "red", "score-gap-red"));
    return { players: names, red, votes: votes(entries, names) };
  },
  teams(entries, names, sides) {
    const pairs = sides.map((seats) => seats.map((seat) => names[seat]));
    return { teams: Object.fromEntries(pairs.map((pair) => [pair.join(" & "), pair])), ...story(entries, names) };
  },
  drawings(entries, names) {
    const numbers = names.map((name, seat) => [
      name,
      Number(required(entries, `number ${seat}`, "score-gap-number", { name })),
    ]);
    return {
      numbers: Object.fromEntries(numbers),
      guesses: names.flatMap((name, seat) => pile(entries, name, seat)),
      bonus: bonusTakers(entries),
      tokens: entries.tokens,
    };
  },
};

/**
 * @param {string} game
 * @param {SheetFacts} facts
 * @param {Entries} entries Every field of the form, the blank ones too.
 * @param {string[]} names
 * @returns {object}
 * @throws {Incomplete}
 */
export function readRound(game, facts, entries, names) {
  return { game, ...READERS[facts.form](entries, names, facts.tables[names.length].sides) };
}
