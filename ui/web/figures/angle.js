// A cosine as the angle between two arrows.

import { h } from "../dom.js";
import { message } from "../messages.js";
import { twoPlaces } from "./numbers.js";

const VIEW = { left: -125, top: -130, width: 270, height: 160 };
const LENGTH = 100;

/**
 * @param {number} angle In radians, anticlockwise from the right.
 * @param {number} length
 * @returns {[number, number]}
 */
export function tip(angle, length) {
  return [length * Math.cos(angle), -length * Math.sin(angle)];
}

/**
 * @param {string} kind A class.
 * @param {number} angle
 * @param {number} length
 */
export function arrow(kind, angle, length) {
  const end = tip(angle, length);
  const spread = 5 / length;
  const head = `M${tip(angle - spread, length - 9)}L${end}L${tip(angle + spread, length - 9)}`;
  return h(`path.fig-arrow.${kind}`, { d: `M0,0L${end}${head}` });
}

/** @param {[number, number]} point */
function pinned([x, y]) {
  const left = `${(100 * (x - VIEW.left)) / VIEW.width}%`;
  return { style: { left, top: `${(100 * (y - VIEW.top)) / VIEW.height}%` } };
}

/** @param {number} cosine */
export function degreesOf(cosine) {
  return Math.round((180 * Math.acos(Math.max(-1, Math.min(1, cosine)))) / Math.PI);
}

/**
 * The picture's arrow lies flat. The phrase's arrow casts a shadow on it, whose length is the cosine.
 * @param {string} picture Its address.
 * @param {string} phrase
 * @param {number} cosine
 */
export function angleFigure(picture, phrase, cosine) {
  const degrees = degreesOf(cosine);
  const angle = (degrees * Math.PI) / 180;
  const [x, y] = tip(angle, LENGTH);
  const figure = h(
    ".fig-angle",
    { role: "img", "aria-label": message("figure-angle", { degrees, cosine: twoPlaces(cosine) }) },
    h(
      "svg",
      { viewBox: Object.values(VIEW).join(" ") },
      h("path.fig-guide", { d: `M${LENGTH},0A${LENGTH},${LENGTH} 0 0 0 ${-LENGTH},0Z` }),
      h("path.fig-wedge", { d: `M0,0L30,0A30,30 0 0 0 ${tip(angle, 30)}Z` }),
      h("path.fig-guide", { d: `M${x},${y}V0` }),
      arrow("of-picture", 0, LENGTH),
      h("path.fig-shadow", { d: `M0,5H${x}` }),
      arrow("of-text", angle, LENGTH),
    ),
    h("img", { src: picture, alt: "", ...pinned([LENGTH + 23, -8]) }),
    h("q", { dir: "auto", ...pinned([0.7 * x, y - 15]) }, phrase),
    h("b", pinned(tip(angle / 2, 54)), `${degrees}\u00b0`),
    h("b.fig-cosine", pinned([x / 2, 20]), message("figure-cosine", { cosine: twoPlaces(cosine) })),
  );
  return h(".fig-room", figure);
}
