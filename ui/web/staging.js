// What the games' reveals share: they unfold step by step, can be skipped, and give each point its reason.

import { button, calm, fill, h, signed, sleep, tab } from "./dom.js";
import { message } from "./messages.js";
import { sound } from "./sounds.js";
import { hue } from "./track.js";

/**
 * Elements with `data-step` stay hidden until their step. `steps` holds { say, ms, act }, and the last stays up.
 * `controls` gets a skip button, and then `after`. A reveal that this tab has seen under `key` opens at its end.
 */
export async function unfold(root, { key, steps, say, controls, after }) {
  let reached = -1;
  function reach(step, skipping) {
    while (reached < step) steps[++reached].act?.(skipping);
    for (const element of root.querySelectorAll("[data-step]")) element.classList.toggle("shown", element.dataset.step <= step);
    say(steps[step].say);
    if (step < steps.length - 1) return;
    if (key) tab.set(key, true);
    fill(controls, after);
  }
  function skip() {
    root.classList.add("skipped");
    reach(steps.length - 1, true);
  }
  if (calm() || (key && tab.get(key))) return skip();
  fill(controls, button("", { onclick: skip, "data-key": "go" }, message("reveal-skip")));
  for (const [step, { ms }] of steps.entries()) {
    if (reached >= step || !root.isConnected) return;
    reach(step, false);
    sound("step");
    await sleep(ms);
  }
}

export function pointsList(game, awards, step) {
  const entry = (name, side) => {
    const own = awards.filter((award) => award.side === side);
    const reasons = own.map((award) => h("small", own.length > 1 && `${signed(award.points)} `, award.why));
    return h(
      "li",
      { "data-step": step, style: { ...hue(side), "--order": side }, class: { yours: side === game.seats[game.you].side } },
      h("span.gain", signed(own.reduce((sum, award) => sum + award.points, 0))),
      h("span", h("b", name), reasons.length ? reasons : h("small", message("reveal-nothing"))),
    );
  };
  return h("ul.points", { "aria-label": message("points") }, game.sides.map(entry));
}

export const whyUrl = (match, move) => `/lab?match=${match}&move=${move}`;
