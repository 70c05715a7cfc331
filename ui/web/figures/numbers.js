// Numbers as the reader's language writes them.

import { LANGUAGE } from "../from-server.js";

/** @param {number} value */
export function twoPlaces(value) {
  const rounded = Math.round(100 * value) / 100 + 0;
  return rounded.toLocaleString(LANGUAGE, { minimumFractionDigits: 2 }).replace("-", "\u2212");
}
