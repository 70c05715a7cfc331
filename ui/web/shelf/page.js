// The Shelf's page. The address holds the part.

import { followHistory, parameter, pushParameter } from "../address.js";
import { chips, fill, h } from "../dom.js";
import { message } from "../messages.js";
import { loadSheets } from "../sheets.js";

/** Each part's name in the address, the id of its title, and its module. */
const PARTS = [
  { name: "Pictures", title: "shelf-pictures", load: () => import("./decks.js") },
  { name: "Words", title: "shelf-words", load: () => import("./words.js") },
  { name: "Past games", title: "shelf-games", load: () => import("./games.js") },
  { name: "Bots' memory", title: "shelf-memory", load: () => import("./memory.js") },
  { name: "Model", title: "shelf-model", load: () => import("./model.js") },
];

/**
 * @param {HTMLElement} root
 * @param {{ part?: string }} data
 */
export async function mount(root, data) {
  /** @param {string} name */
  function turnTo(name) {
    pushParameter("part", name);
    show();
  }

  async function show() {
    const part = PARTS.find(({ name }) => name === (parameter("part") ?? data.part)) ?? PARTS[0];
    const [hitch, body] = [h(""), h(".shelf")];
    /** @type {[string, string][]} */
    const titles = PARTS.map(({ name, title }) => [name, message(title)]);
    fill(root, h(".practice-parts.shelf-parts", chips(message("shelf-title"), titles, part.name, turnTo)), hitch, body);
    (await part.load()).mount(body, hitch);
  }

  await loadSheets("shelf/shelf");
  followHistory(root, show);
  show();
}
