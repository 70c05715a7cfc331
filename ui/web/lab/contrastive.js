// Contrastive training in two dimensions, where a vector is only an angle. Picture i belongs with caption i.

import { softmax, sum } from "../figures/maths.js";

const SCALE = 1.5;
const RATE = 0.4;

/** @typedef {{ pictures: number[], captions: number[] }} Angles In radians. */

/**
 * Spread the arrows round the circle in a random order, so that none hides another.
 * @param {number} pairs
 * @param {() => number} random
 * @returns {Angles}
 */
export function scrambled(pairs, random) {
  const places = Array.from({ length: 2 * pairs }, (_, place) => ({ place, lot: random() }));
  const angles = places
    .sort((one, other) => one.lot - other.lot)
    .map(({ place }) => (Math.PI * (place + 0.3 * random())) / pairs);
  return { pictures: angles.slice(0, pairs), captions: angles.slice(pairs) };
}

/**
 * @param {Angles} angles
 * @returns {number[][]} A row for each picture.
 */
export function cosinesOf({ pictures, captions }) {
  return pictures.map((picture) => captions.map((caption) => Math.cos(picture - caption)));
}

/**
 * Return the odds with which each picture picks each caption, and each caption each picture.
 * @param {Angles} angles
 */
function oddsOf(angles) {
  const cosines = cosinesOf(angles);
  return {
    ofPictures: cosines.map((row) => softmax(row.map((cosine) => SCALE * cosine))),
    ofCaptions: cosines.map((_, column) => softmax(cosines.map((row) => SCALE * row[column]))),
  };
}

/**
 * CLIP's loss: how surprised each picture is by its own caption, and each caption by its own picture.
 * @param {Angles} angles
 */
export function lossOf(angles) {
  const { ofPictures, ofCaptions } = oddsOf(angles);
  const surprises = ofPictures.map((row, pair) => -Math.log(row[pair]) - Math.log(ofCaptions[pair][pair]));
  return sum(surprises) / (2 * surprises.length);
}

/**
 * @param {Angles} angles
 * @returns {number[][]} How hard the loss pulls each picture toward each caption. Below zero, it pushes.
 */
export function pullsOf(angles) {
  const { ofPictures, ofCaptions } = oddsOf(angles);
  return ofPictures.map((row, picture) =>
    row.map((odds, caption) => Number(picture === caption) - (odds + ofCaptions[caption][picture]) / 2),
  );
}

/**
 * Take one step of gradient descent.
 * @param {Angles} angles
 * @returns {Angles}
 */
export function stepped(angles, rate = RATE) {
  const { pictures, captions } = angles;
  const turns = pullsOf(angles).map((row, picture) =>
    row.map(
      (pull, caption) => (rate * SCALE * pull * Math.sin(captions[caption] - pictures[picture])) / pictures.length,
    ),
  );
  return {
    pictures: pictures.map((angle, picture) => angle + sum(turns[picture])),
    captions: captions.map((angle, caption) => angle - sum(turns.map((row) => row[caption]))),
  };
}
