// Pictures against phrases: a table of cosines, brighter where they are higher.

/** @import { Child } from "../dom.js" */

import { h } from "../dom.js";
import { twoPlaces } from "./numbers.js";

const BRIGHT_FROM = 0.5;

/**
 * @param {Child[]} pictures The head of each column.
 * @param {Child[]} phrases The head of each row.
 * @param {number[][]} cosines A row for each picture.
 * @param {{ range?: [number, number], isPair?: (picture: number, phrase: number) => boolean }} [options]
 */
export function matrix(pictures, phrases, cosines, { range, isPair } = {}) {
  const [low, high] = range ?? [Math.min(...cosines.flat()), Math.max(...cosines.flat())];

  /**
   * @param {number} picture
   * @param {number} phrase
   */
  function cell(picture, phrase) {
    const cosine = cosines[picture][phrase];
    const heat = high > low ? (cosine - low) / (high - low) : 1;
    const isBright = heat > BRIGHT_FROM;
    const lightness = isBright ? 24 + 52 * heat : 10 + 34 * heat;
    const style = { background: `hsl(${20 + 24 * heat} ${25 + 65 * heat}% ${lightness}%)` };
    const marks = { "is-bright": isBright, "is-pair": isPair?.(picture, phrase) };
    return h("td", { style, class: marks }, h("span", twoPlaces(cosine)));
  }

  return h(
    "table.fig-matrix",
    { style: { "--columns": pictures.length, "--rows": phrases.length }, class: { "is-wide": pictures.length > 6 } },
    h(
      "tr",
      h("td"),
      pictures.map((picture) => h("th", { scope: "col" }, picture)),
    ),
    phrases.map((phrase, row) =>
      h(
        "tr",
        h("th", { scope: "row", dir: "auto" }, h("span", phrase)),
        pictures.map((_, column) => cell(column, row)),
      ),
    ),
  );
}
