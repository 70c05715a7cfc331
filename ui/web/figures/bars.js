// Labelled bars, in type that is as large as the text around them.

import { h, percent } from "../dom.js";
import { placeOfLargest } from "./maths.js";
import { twoPlaces } from "./numbers.js";

/**
 * @param {string[]} labels
 * @param {number[]} values
 * @param {(value: number) => string} format
 * @param {[number, number]} range
 */
function bars(labels, values, format, [low, high]) {
  const best = placeOfLargest(values);
  const rows = values.map((value, place) => {
    const style = {
      left: `${(100 * (Math.min(0, value) - low)) / (high - low)}%`,
      width: `${(100 * Math.abs(value)) / (high - low)}%`,
    };
    return h(
      "li",
      { class: { "is-best": place === best, "is-negative": value < 0 } },
      h("span.fig-label", { dir: "auto", title: labels[place] }, labels[place]),
      h("span.fig-track", h("span", { style })),
      h("b", format(value)),
    );
  });
  return h("ul.fig-bars", { style: { "--zero": `${(100 * -low) / (high - low)}%` } }, rows);
}

/**
 * @param {string[]} labels
 * @param {number[]} odds
 */
export function oddsBars(labels, odds) {
  return bars(labels, odds, percent, [0, 1]);
}

/**
 * @param {string[]} labels
 * @param {number[]} cosines
 */
export function cosineBars(labels, cosines) {
  return bars(labels, cosines, twoPlaces, [Math.min(0, ...cosines), Math.max(0.01, ...cosines.map(Math.abs))]);
}
