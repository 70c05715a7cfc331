// A bar on every page, for as long as the larger model is on its way.

import { call } from "./calls.js";
import { fill, h, percent, sleep } from "./dom.js";
import { message } from "./messages.js";

const POLL_MS = 1000;

/** The event with which the window is told that the model has come, or cannot. */
export const ARRIVED = "parlour-model-arrived";

let isWatching = false;

export async function watchArrival() {
  if (isWatching) {
    return;
  }
  isWatching = true;
  const bar = h("aside.parlour.arrival", { "aria-label": message("model-arriving") });
  for (;;) {
    const { coming, canPlay } = await call("arrival", {});
    if (!coming) {
      break;
    }
    if (canPlay) {
      const done = coming.share ? ` ${percent(coming.share)}` : "";
      const progress = h("progress", { value: coming.share || null, "aria-label": coming.task });
      fill(bar, h("p", `${coming.task}\u2026${done} `, h("span", message("model-play-meanwhile"))), progress);
      document.body.append(bar);
    }
    await sleep(POLL_MS);
  }
  bar.remove();
  isWatching = false;
  dispatchEvent(new Event(ARRIVED));
}
