// Practice: the daily, the drills, the sketch sprint, the clue coach and progress. The address holds the part.

import { followHistory, parameter } from "./address.js";
import { chips, fill, h } from "./dom.js";
import { message } from "./messages.js";
import { soundSwitch } from "./sounds.js";

/** Each part's name in the address, the id of its title, and its module. */
const PARTS = [
  { name: "Daily", title: "practice-daily", load: () => import("./daily.js") },
  { name: "Drills", title: "practice-drills", load: () => import("./drills.js") },
  { name: "Sketch sprint", title: "practice-sprint", load: () => import("./sprint.js") },
  { name: "Clue coach", title: "practice-coach", load: () => import("./clue-coach.js") },
  { name: "Progress", title: "practice-progress", load: () => import("./progress.js") },
];

/** @param {HTMLElement} root */
export function mount(root) {
  /** @param {string} name */
  function turnTo(name) {
    history.pushState(null, "", `?${new URLSearchParams({ part: name })}`);
    show();
  }

  async function show() {
    const part = PARTS.find(({ name }) => name === parameter("part")) ?? PARTS[0];
    const body = h(".practice");
    /** @type {[string, string][]} */
    const titles = PARTS.map(({ name, title }) => [name, message(title)]);
    fill(
      root,
      h(".practice-parts", chips(message("practice-title"), titles, part.name, turnTo)),
      body,
      h(".row.foot", soundSwitch()),
    );
    (await part.load()).mount(body);
  }

  followHistory(root, show);
  show();
}
