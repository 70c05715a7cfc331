// A reveal that unfolds step by step, and can be skipped.

import { button, calm, fill, sleep, tab } from "./dom.js";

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
  fill(controls, button("", { onclick: skip, "data-key": "go" }, "Skip"));
  for (const [step, { ms }] of steps.entries()) {
    if (reached >= step || !root.isConnected) return;
    reach(step, false);
    await sleep(ms);
  }
}

export const whyUrl = (match, move) => `/lab?match=${match}&move=${move}`;
