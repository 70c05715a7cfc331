// The chart of a finished game's scores, round by round.

/** @import { Review } from "./types.js" */

import { lineChart } from "./chart.js";
import { h, numeral } from "./dom.js";
import { message } from "./messages.js";

/** @param {number} side The hues are those of the seats at the table. */
function colourOf(side) {
  return `hsl(${(side * 137 + 200) % 360} 55% 52%)`;
}

/**
 * @param {Review} review
 * @param {string} unit What the game calls a round.
 * @returns {HTMLElement}
 */
export function raceView({ race, sides, seats, you }, unit) {
  const [own, scores, rounds] = [seats[you].side, race.flat(), race.length - 1];
  const order = sides.map((_, side) => side).sort((one, other) => race[rounds][other] - race[rounds][one]);
  const series = [...order.filter((side) => side !== own), own].map((side) => ({
    points: race.map((row, round) => /** @type {[number, number]} */ ([round, row[side]])),
    colour: colourOf(side),
    isFaint: side !== own,
  }));
  const label = message("review-race-label", { scores: race.map((row) => row[own]).join(", ") });
  const chart = lineChart(label, series, {
    x: [0, rounds],
    y: [Math.min(...scores), Math.max(...scores)],
    xLabels: [message("review-race-start"), message("review-round", { unit, number: rounds })],
  });
  const legend = order.map((side) =>
    h(
      "li",
      { style: { "--colour": colourOf(side) }, class: { yours: side === own } },
      `${sides[side]} ${numeral(race[rounds][side])}`,
    ),
  );
  return h("section.paper", h("h2", message("review-race")), chart, h("ul.legend", legend));
}
