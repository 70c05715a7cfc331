// Reads the scorekeeper's form as a round that `parlour score` takes. It finds gaps, and leaves the rules to the engine.

/** @import { Entries } from "./score-sheet.js" */

export const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th"];

/** A form has a gap. The message says where. */
export class Incomplete extends Error {}

/**
 * @param {Entries} entries
 * @param {string} name
 * @param {string} question
 * @returns {string}
 */
function required(entries, name, question) {
  if (!entries[name]) {
    throw new Incomplete(question);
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
  const table = series(entries, "owner").map((field, place) => required(entries, field, `Who laid card ${place + 1}?`));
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
    name: `the ${ORDINALS[place]} card on ${drawer}'s pile`,
  }));
  const last = cards.findLastIndex((card) => entries[card.guesser] || entries[card.number]);
  return cards
    .slice(0, last + 1)
    .map((card) => [
      required(entries, card.guesser, `Who laid ${card.name}?`),
      drawer,
      Number(required(entries, card.number, `Which number is ${card.name}?`)),
    ]);
}

/**
 * @param {Entries} entries
 * @returns {string[]}
 */
function bonusTakers(entries) {
  const fields = series(entries, "bonus");
  const taken = fields.slice(0, fields.findLastIndex((field) => entries[field]) + 1);
  return taken.map((field, place) =>
    required(entries, field, `Who was ${ORDINALS[place]} to take a bonus? Fill in the takers in order.`),
  );
}

/** @type {Record<string, (entries: Entries, names: string[]) => object>} */
const READERS = {
  dixit(entries, names) {
    return { players: names, ...story(entries, names) };
  },
  party(entries, names) {
    const red = Number(required(entries, "red", "Which card has the red marker?"));
    return { players: names, red, votes: votes(entries, names) };
  },
  team(entries, names) {
    const half = names.length / 2;
    const pairs = names.slice(0, half).map((name, seat) => [name, names[seat + half]]);
    return { teams: Object.fromEntries(pairs.map((pair) => [pair.join(" & "), pair])), ...story(entries, names) };
  },
  pictomania(entries, names) {
    const numbers = names.map((name, seat) => [
      name,
      Number(required(entries, `number ${seat}`, `Which number did ${name} draw?`)),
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
 * @param {Entries} entries Every field of the form, the blank ones too.
 * @param {string[]} names
 * @returns {object}
 * @throws {Incomplete}
 */
export function readRound(game, entries, names) {
  return { game, ...READERS[game](entries, names) };
}
