// The frame of a game: the line that says what to do, the buttons beside it, and the model's name.

import { askFirst, button, h, refill } from "./dom.js";
import { GAMES, showRules } from "./games.js";
import { message } from "./messages.js";
import { soundSwitch } from "./sounds.js";

const COACH = {
  title: message("coach-switch-question"),
  text: message("coach-switch-warning"),
  yes: message("coach-switch-yes"),
  no: message("coach-switch-no"),
};

export class Chrome {
  /** Is given each dialog that covers the table, for a game whose clock must wait meanwhile. */
  whileOpen = () => {};

  constructor(link) {
    this.link = link;
    this.line = h("p.todo", { role: "status", tabindex: -1 });
    this.controls = h(".row.controls");
    this.bar = h(".bar", this.line, this.controls);
    this.foot = h(".row.foot");
    new ResizeObserver(() => this.bar.parentElement?.style.setProperty("--bar-height", `${this.bar.offsetHeight}px`)).observe(this.bar);
  }

  say = (words) => refill(this.line, words, () => words);

  /** After a move its button is gone, so the keyboard starts again from the line. */
  catchFocus() {
    if (document.activeElement === document.body && this.used) this.line.focus({ preventScroll: true });
    this.used = true;
  }

  footer(game, progress, leave) {
    const coach = () => this.whileOpen(askFirst(COACH, () => this.link.send({ do: "coach" })));
    refill(this.foot, [game.coached, game.model, progress, game.phase === "over"], () => [
      h("span", progress),
      button(".small", { onclick: () => this.whileOpen(showRules(game.options.game)), "data-key": "rules" }, message("table-rules")),
      game.coached ? h("span.tag", message("table-coached")) : game.phase !== "over" && GAMES[game.options.game].hasCoach && button(".small", { onclick: coach, title: message("coach-switch-hint") }, message("coach-switch")),
      soundSwitch(),
      h("a.button.small", { href: leave }, message("table-leave")),
      game.model && h("span", { title: game.note || null }, message(game.note ? "table-model-stands-in" : "table-model", { model: game.model })),
    ]);
  }
}
