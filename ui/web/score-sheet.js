// The scorekeeper's sheet, as the browser stores it. Every tab shares it, so a change starts from what is stored now.

/** @typedef {Record<string, string>} Entries A round's form: each field's value by its name. */

/**
 * @typedef {object} ScoredRound
 * @property {Record<string, number>} points
 * @property {{ who: string, points: number, why: string }[]} reasons
 * @property {Entries} [entries] What was entered. Rounds from version 1 lack it.
 */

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
const GAMES_WITH_LAPS = ["party", "team"];
const MOST_LAPS = 5;

/**
 * @param {Partial<Sheet>} [kept]
 * @returns {Sheet}
 */
export function freshSheet(kept = {}) {
  return { version: VERSION, game: "dixit", typed: "", names: null, laps: 1, rounds: [], entries: {}, ...kept };
}

/**
 * @param {string} game
 * @returns {boolean}
 */
export function hasLaps(game) {
  return GAMES_WITH_LAPS.includes(game);
}

/**
 * Version 1 knew no laps and let people play on, so a sheet gets as many as it has begun.
 * @param {Omit<Sheet, "laps" | "entries">} old
 * @returns {Sheet}
 */
function fromVersion1(old) {
  const begun = hasLaps(old.game) && old.names ? Math.ceil(old.rounds.length / old.names.length) : 1;
  return { ...old, version: VERSION, laps: Math.max(1, Math.min(MOST_LAPS, begun)), entries: {} };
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
  #sheet = freshSheet();
  /** @type {string | null} Why changes now last only as long as this tab. */
  trouble = null;

  /**
   * @param {() => Pick<Storage, "getItem" | "setItem">} storage May throw, where the browser refuses it.
   * @param {string[]} games
   */
  constructor(storage, games) {
    this.#storage = storage;
    this.#games = games;
  }

  /** @returns {Sheet} */
  read() {
    const kept = this.trouble ? null : this.#stored();
    if (kept?.version > VERSION) {
      this.trouble = "The stored sheet belongs to a newer CLIP Parlour and is left as it is, so keep this tab open.";
    } else if (this.#games.includes(kept?.game) && Array.isArray(kept.rounds)) {
      this.#sheet = kept.version === 1 ? fromVersion1(kept) : freshSheet(kept);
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
        this.trouble = "This browser cannot store the sheet, so keep this tab open.";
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
