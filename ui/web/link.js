// The line to the server. Events wait in an outbox, which outlives a refresh, until the server has saved them.

import { call } from "./calls.js";
import { button, h, percent, refill, sleep, tab, toast } from "./dom.js";
import { message } from "./messages.js";
import { Outbox } from "./outbox.js";

export { call };
export const isInk = (event) => event.do === "draw" || event.do === "erase";

/** Show in `box` what an answer is waiting for, or what is wrong. */
export function showHitch(box, { wait, error, noModel, onward }) {
  refill(box, [wait, error], () => {
    if (wait) {
      const done = wait.share ? ` ${percent(wait.share)}` : "";
      return h(".hitch", { role: "status" }, `${wait.task}\u2026${done}`, h("progress", { value: wait.share || null, "aria-label": wait.task }));
    }
    const again = noModel && button("", { onclick: () => call("status", { retry: true }) }, message("try-again"));
    return error && h(".hitch.bad", { role: "alert" }, error, again, onward);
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
  #outbox;

  /** Gives the draw event for a stroke that is still under the pen. The server keeps it if the round ends now. */
  unfinished = () => null;

  /** `hear` gets every good answer, and `pause` says how many milliseconds may pass before the next call. */
  constructor(match, hitch, hear, pause) {
    Object.assign(this, { match, hitch, hear, pause, seen: -1, stage: "" });
    this.#outbox = new Outbox(tab, `outbox ${match}`);
    for (const event of ["visibilitychange", "focus"]) addEventListener(event, () => this.#wake());
    showHitch(hitch, { wait: { task: message("progress-laying-table") } });
    this.#run();
  }

  get outbox() {
    return this.#outbox.events;
  }

  send(event) {
    this.#outbox.add({ stage: this.stage, ...event });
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
    const [probing, events, stroke] = [this.#outbox.isProbing, this.#outbox.batch(), this.unfinished()];
    const unfinished = stroke && { stage: this.stage, ...stroke };
    const answer = await call("sync", { match: this.match, events, seen: this.seen, unfinished, ink_as_events: true });
    if (!this.hitch.isConnected) return null; // The match's next screen sends the events again.
    if (answer.error) return this.#fail(answer);
    showHitch(this.hitch, answer);
    if (answer.wait) return 200;
    const givenUp = this.#outbox.accepted();
    if (givenUp) toast(message("move-dropped"));
    else if (probing) return 300;
    if (answer.snapshot) [this.seen, this.stage] = [answer.snapshot.moves, answer.snapshot.stage];
    if (answer.stale && !this.#outbox.isResend && !events.every(isInk)) toast(message("move-too-late"));
    answer.refusals.forEach(toast);
    this.hitch.classList.add("afloat");
    this.hear(answer);
    return this.outbox.length ? 0 : this.pause();
  }

  #fail(answer) {
    this.seen = -1;
    const passing = answer.retry && !answer.crashed;
    if (!passing && this.#outbox.rejected()) return 0;
    const onward = !answer.retry && [h("a.button.main", { href: location.pathname }, message("table-new-game")), h("a.button", { href: "/shelf?part=Past games" }, message("table-past-games"))];
    showHitch(this.hitch, { ...answer, onward, error: answer.offline ? message("moves-kept") : answer.error });
    return answer.retry ? 1000 : null;
  }
}
