// The scorekeeper's sheet, as the browser stores it. Every tab shares it, so a change starts from what is stored now.

/** @import { RoundPoints, SheetFacts } from "./types.js" */

/** @typedef {Record<string, string>} Entries A round's form: each field's value by its name. */

/** @typedef {RoundPoints & { entries?: Entries }} ScoredRound Rounds from version 1 lack what was entered. */

/**
 * @typedef {object} Sheet
 * @property {number} version
 * @property {string} game
 * @property {string} typed The names as they were typed.
 * @property {string[] | null} names Null until the players are seated.
 * @property {number} laps How often each player tells, in Party and Teams.
 * @property {ScoredRound[]} rounds
 * @property {Entries} entries The round that is being filled in.
 */

export const STORE = "parlour scorekeeper";
const VERSION = 2;

/**
 * @param {Partial<Sheet> & Pick<Sheet, "game">} kept
 * @returns {Sheet}
 */
export function freshSheet(kept) {
  return { version: VERSION, typed: "", names: null, laps: 1, rounds: [], entries: {}, ...kept };
}

/**
 * Version 1 knew no laps and let people play on, so a sheet gets as many as it has begun.
 * @param {Omit<Sheet, "laps" | "entries">} old
 * @param {number} mostLaps
 * @returns {Sheet}
 */
function fromVersion1(old, mostLaps) {
  const begun = old.names ? Math.ceil(old.rounds.length / old.names.length) : 1;
  return { ...old, version: VERSION, laps: Math.max(1, Math.min(mostLaps, begun)), entries: {} };
}

/**
 * @param {Sheet} sheet
 * @returns {string} Is the same for two sheets of one game with the same scores.
 */
export function progressOf({ game, names, rounds }) {
  return JSON.stringify([game, names, rounds]);
}

export class SheetStore {
  #storage;
  #games;
  #sheet;
  /** @type {string | null} The id of the message that says why changes now last only as long as this tab. */
  trouble = null;

  /**
   * @param {() => Pick<Storage, "getItem" | "setItem">} storage May throw, where the browser refuses it.
   * @param {Record<string, Pick<SheetFacts, "mostLaps">>} games
   */
  constructor(storage, games) {
    this.#storage = storage;
    this.#games = games;
    this.#sheet = freshSheet({ game: Object.keys(games)[0] });
  }

  /** @returns {Sheet} */
  read() {
    const kept = this.trouble ? null : this.#stored();
    if (kept?.version > VERSION) {
      this.trouble = "score-sheet-newer";
    } else if (Object.hasOwn(this.#games, kept?.game) && Array.isArray(kept.rounds)) {
      this.#sheet = kept.version === 1 ? fromVersion1(kept, this.#games[kept.game].mostLaps) : freshSheet(kept);
    }
    return this.#sheet;
  }

  /**
   * Change the sheet, unless another tab has scored, undone or restarted since `shown` was read.
   * @param {Sheet} shown
   * @param {Partial<Sheet>} changes
   * @returns {boolean} Whether the change was made.
   */
  change(shown, changes) {
    const current = this.read();
    if (progressOf(current) !== progressOf(shown)) {
      return false;
    }
    this.#sheet = { ...current, ...changes };
    if (!this.trouble) {
      try {
        this.#storage().setItem(STORE, JSON.stringify(this.#sheet));
      } catch {
        this.trouble = "score-sheet-not-stored";
      }
    }
    return true;
  }

  /** @returns {any} */
  #stored() {
    try {
      return JSON.parse(this.#storage().getItem(STORE) ?? "null");
    } catch {
      return null;
    }
  }
}
