// How presses on cards, drawings and prompts add up to a move. A second press always takes a choice back.

/** @typedef {{ slots: number[], red: number | null }} Ballot */
/** @typedef {{ drawer: number | null, number: number | null, place: number | null }} Guess `place` is the topic card. */

/** @type {Guess} */
export const NO_GUESS = { drawer: null, number: null, place: null };

/**
 * Choose up to `most` things. One too many drops the oldest.
 * @param {number[]} chosen
 * @param {number} item
 * @param {number} most
 * @returns {number[]}
 */
export function toggled(chosen, item, most) {
  return chosen.includes(item) ? chosen.filter((each) => each !== item) : [...chosen, item].slice(-most);
}

/**
 * Party's storyteller presses first the card to vote for, and then the one for the red marker.
 * @param {Ballot} ballot
 * @param {number} slot
 * @returns {Ballot}
 */
export function withVoteOrMarker({ slots, red }, slot) {
  if (slot === red) {
    return { slots, red: null };
  }
  if (slots.length === 0 || slots.includes(slot)) {
    return { slots: toggled(slots, slot, 1), red };
  }
  return { slots, red: slot };
}

/**
 * @param {Guess} guess
 * @param {number} drawer
 * @returns {Guess}
 */
export function withDrawer(guess, drawer) {
  return drawer === guess.drawer ? NO_GUESS : { ...guess, drawer };
}

/**
 * @param {Guess} guess
 * @param {number} number
 * @param {number | null} place Null for a number card.
 * @returns {Guess}
 */
export function withNumber(guess, number, place) {
  return number === guess.number && place === guess.place ? NO_GUESS : { ...guess, number, place };
}
