// A small picture for each step of a game's rules.

/** @import { Child } from "./dom.js" */

import { cardBack, cardImage } from "./cards.js";
import { face, h, quoted } from "./dom.js";
import { SAMPLE_CARDS } from "./from-server.js";
import { message } from "./messages.js";

const [OWL, ROBOT, OCTOPUS, PLAYER] = ["1F989", "1F916", "1F419", "1F642"];
const HOUSE = "M15 50 50 18 85 50ZM24 50V86H76V50M44 86V64H58V86";
const FISH = "M10 50Q40 18 70 50Q40 82 10 50ZM70 50 90 34V66ZM27 46h1";

/**
 * @param {number} sample
 * @param {Child[]} voters
 * @param {string} [spec]
 */
function card(sample, voters = [], spec = "") {
  return h(`span.mini${spec}`, cardImage({ url: SAMPLE_CARDS[sample], alt: "" }), h("span", voters));
}

function back() {
  return h("span.mini", cardBack());
}

function clue() {
  return h("span.bubble", quoted(message("rules-sample-clue")));
}

/** @param {string} path */
function doodle(path) {
  return h("svg.mini-board", { viewBox: "0 0 100 100" }, h("path", { d: path }));
}

/** @type {Record<string, () => Child>} */
const SCENES = {
  tell: () => [card(2), clue()],
  "tell-blind": () => [back(), clue()],
  add: () => [back(), back(), back(), back()],
  partners: () => [face(PLAYER), back(), face(OWL)],
  vote: () => [card(0, [face(ROBOT)]), card(2, [face(OWL), face(PLAYER)], ".story"), card(1), card(3)],
  crowd: () => [card(0, [face(ROBOT)], ".red"), card(2, [face(OWL), face(PLAYER), face(OCTOPUS)], ".story"), card(1)],
  draw: () => [h("span.bubble", "\u25B2 3"), doodle(HOUSE)],
  guess: () => [face(OWL), doodle(FISH), h("span.number", 5)],
  bonus: () => [h("span.token", 2), h("span.token", 1), face("1F411")],
};

/**
 * @param {string | undefined} name
 * @returns {HTMLElement | null}
 */
export function rulePicture(name = "") {
  return Object.hasOwn(SCENES, name) ? h(".scene", { "aria-hidden": true }, SCENES[name]()) : null;
}
