// Figures that are painted from many numbers: a vector as stripes, and a picture lit where it matters.

import { h } from "../dom.js";
import { sum } from "./maths.js";

const WHITE = [247, 247, 247];
const RED = [178, 24, 43];
const BLUE = [33, 102, 172];
const NIGHT = [20, 15, 36];
/** A fall in cosine that is smaller than this is noise, and is not lit as if it mattered. */
export const LEAST_DROP = 0.005;

/**
 * @param {string} spec
 * @param {number} width
 * @param {number[][]} colours Red, green, blue and opacity, pixel by pixel.
 */
function painted(spec, width, colours) {
  const height = colours.length / width;
  const canvas = /** @type {HTMLCanvasElement} */ (h(spec, { width, height, "aria-hidden": true }));
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(colours.flat()), width), 0, 0);
  return canvas;
}

/**
 * One stripe for each number: red above zero, and blue below.
 * @param {number[]} vector
 */
export function stripes(vector) {
  const fullAt = 2.5 * Math.sqrt(sum(vector.map((each) => each ** 2)) / vector.length);
  const colours = vector.map((value) => {
    const strength = Math.min(1, Math.abs(value) / fullAt);
    return [...(value > 0 ? RED : BLUE).map((full, part) => WHITE[part] + strength * (full - WHITE[part])), 255];
  });
  return painted("canvas.fig-stripes", vector.length, colours);
}

/**
 * A picture that is as large as its room allows, with something laid over it.
 * @param {string} url
 * @param {string} alt
 * @param {Element} [overlay]
 */
export function fitted(url, alt, overlay) {
  const image = /** @type {HTMLImageElement} */ (h("img", { src: url, alt }));
  const frame = h(".fig-fitted", image, overlay);
  image.addEventListener("load", () =>
    frame.style.setProperty("--aspect", `${image.naturalWidth / image.naturalHeight}`),
  );
  return h(".fig-room", frame);
}

/** @param {number[][]} drops */
export function standsOut(drops) {
  return drops.flat().some((drop) => drop > LEAST_DROP);
}

/**
 * The parts that matter more than most are lit. Where none matters, the picture is left as it is.
 * @param {string} url
 * @param {string} alt
 * @param {number[][]} drops How much each part of the picture matters, row by row.
 */
export function spotlight(url, alt, drops) {
  if (!standsOut(drops)) {
    return fitted(url, alt);
  }
  const sorted = drops.flat().sort((one, other) => one - other);
  const [middle, most] = [sorted[sorted.length >> 1], sorted[sorted.length - 1]];
  const light = drops.flat().map((drop) => Math.min(1, (1.3 * Math.max(0, drop - middle)) / (most - middle || 1)));
  const colours = light.map((each) => [...NIGHT, 200 * (1 - each)]);
  return fitted(url, alt, painted("canvas", drops[0].length, colours));
}
