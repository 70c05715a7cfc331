// The finish of a game: the first three places on a podium, and confetti for the player's win.

/** @import { Snapshot } from "./types.js" */

import { calm, face, h, numeral, range } from "./dom.js";

const PLACES = 3;
const CONFETTI = 60;

/** @returns {HTMLElement} */
function confetti() {
  const scraps = range(1, CONFETTI).map((scrap) => {
    const style = { left: `${(scrap * 61.8) % 100}%`, "--hue": scrap * 137, "--wait": `${((scrap * 7) % 20) / 10}s` };
    return h("i", { style });
  });
  return h(".confetti", scraps);
}

/**
 * The ranking below it says the same to a screen reader.
 * @param {Snapshot} game
 * @returns {HTMLElement}
 */
export function podium({ scores, seats, sides, winners = [], you }) {
  const order = sides.map((_, side) => side).sort((one, other) => scores[other] - scores[one]);
  const steps = order.slice(0, PLACES).map((side, position) => {
    const place = 1 + scores.filter((score) => score > scores[side]).length;
    const faces = seats.filter((seat) => seat.side === side).map((seat) => face(seat.face));
    const style = { "--place": place, order: [2, 1, 3][position] };
    return h("", { style }, h(".row", faces), h("b", sides[side]), h(".step", h("b", place), numeral(scores[side])));
  });
  return h(".podium", { "aria-hidden": true }, steps, winners.includes(seats[you].side) && !calm() && confetti());
}
