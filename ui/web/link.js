// The line to the server. Events wait in an outbox, which outlives a refresh, until the server has saved them.

import { button, h, percent, refill, sleep, tab, toast } from "./dom.js";

const OFFLINE = { error: "The app is not answering. Your moves are kept, and will be sent when it is back.", retry: true };
const EVENTS_A_CALL = 25;

export async function call(name, body = {}) {
  try {
    const response = await fetch(`/parlour/api/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60000),
    });
    if (response.status === 401 || response.status === 503) location.reload(); // The classroom wants its code, or is full.
    return await response.json();
  } catch {
    return OFFLINE;
  }
}

/** Show in `box` what an answer is waiting for, or what is wrong. */
export function showHitch(box, { wait, error, noModel }) {
  refill(box, [wait, error], () => {
    if (wait) {
      const done = wait.share ? ` ${percent(wait.share)}` : "";
      return h(".hitch", { role: "status" }, `${wait.task}\u2026${done}`, h("progress", { value: wait.share || null, "aria-label": wait.task }));
    }
    const again = noModel && button("", { onclick: () => call("status", { retry: true }) }, "Try again");
    return error && h(".hitch.bad", { role: "alert" }, error, again);
  });
}

/** Repeat a call for as long as it has to wait, showing why in `box`. */
export async function patiently(name, body, box) {
  for (;;) {
    const answer = await call(name, body);
    showHitch(box, answer);
    if (!(answer.wait || answer.retry) || !box.isConnected) return answer;
    await sleep(answer.wait ? 250 : 1500);
  }
}

export class Link {
  #wake = () => {};

  /** `hear` gets every good answer, and `pause` says how many milliseconds may pass before the next call. */
  constructor(match, hitch, hear, pause) {
    Object.assign(this, { match, hitch, hear, pause, seen: -1, stage: "", outbox: tab.get(`outbox ${match}`) ?? [] });
    for (const event of ["visibilitychange", "focus"]) addEventListener(event, () => this.#wake());
    showHitch(hitch, { wait: { task: "Laying the table" } });
    this.#run();
  }

  send(event) {
    this.outbox.push({ stage: this.stage, ...event });
    tab.set(`outbox ${this.match}`, this.outbox);
    this.#wake();
  }

  /** The unsaved events that still count. */
  get pending() {
    return this.outbox.filter((event) => event.stage === this.stage);
  }

  async #run() {
    while (this.hitch.isConnected) {
      let pause = 60000;
      if (!document.hidden || this.outbox.length) pause = await this.#exchange();
      if (pause === null) return;
      if (pause) await Promise.race([sleep(pause), new Promise((done) => (this.#wake = done))]);
    }
  }

  async #exchange() {
    const events = this.outbox.slice(0, EVENTS_A_CALL);
    const answer = await call("sync", { match: this.match, events, seen: this.seen });
    showHitch(this.hitch, answer);
    if (answer.wait) return 200;
    if (answer.error) {
      this.seen = -1;
      return answer.retry ? 1000 : null;
    }
    this.outbox.splice(0, events.length);
    if (events.length) tab.set(`outbox ${this.match}`, this.outbox);
    if (answer.snapshot) [this.seen, this.stage] = [answer.snapshot.moves, answer.snapshot.stage];
    answer.refusals.forEach(toast);
    this.hear(answer);
    return this.outbox.length ? 0 : this.pause();
  }
}
