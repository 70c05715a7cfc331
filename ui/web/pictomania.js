// The Pictomania table: reading time, the round, its reveal and the end.

import { Chrome } from "./chrome.js";
import { button, fill, h, withdrawQuestions } from "./dom.js";
import { showEnding } from "./ending.js";
import { leadToOwnPage } from "./games.js";
import { Link } from "./link.js";
import { message } from "./messages.js";
import { showReveal } from "./pictomania-reveal.js";
import { Round } from "./pictomania-round.js";
import { topicCards } from "./topics.js";
import { seatRow } from "./track.js";

const POLL = { busy: 300, quiet: 3000, still: 30000 }; // Milliseconds between calls.
const QUIET_AFTER = 10000;
const IN_SHORT = [message("round-short-draw"), message("round-short-guess"), message("round-short-bonus")];

export function play(root, page) {
  const stage = h("");
  const link = new Link(page.match, page.hitch, hear, pause);
  const chrome = new Chrome(link);
  let round, shown, lastBusy;
  link.unfinished = () => round?.pad.unfinished;
  chrome.whileOpen = (box) => round?.pauseWhileOpen(box);

  /** With no clock running and no move made for a while, the bots are only waiting for the player. */
  function pause() {
    if (!round || round.paused) return POLL.still;
    return performance.now() - lastBusy > QUIET_AFTER ? POLL.quiet : POLL.busy;
  }

  const sendOnce = (name) => link.pending.some((event) => event.do === name) || link.send({ do: name });
  const go = (name, label) => button(".main", { onclick: () => sendOnce(name), "data-key": "go" }, label);

  function readingTime(game) {
    chrome.say(message("round-read", { round: game.round + 1, rounds: game.rounds }));
    fill(chrome.controls, go("start", message("round-start")));
    fill(stage, seatRow(game, game.scores), h("section.felt.reading", h("ol.steps", IN_SHORT.map((step) => h("li", step))), topicCards(game)));
  }

  function enter(game) {
    const table = { stage, game, chrome, match: page.match };
    withdrawQuestions();
    round = game.phase === "play" ? new Round(table, link) : null;
    if (game.phase === "read") readingTime(game);
    if (game.phase === "reveal") showReveal(table, game.reveal, go("next", message(game.lastTurn ? "table-see-who-won" : "round-next")), `seen ${page.match} ${game.round}`);
    if (game.phase === "over") showEnding(stage, game, chrome, page, (reveal, after, key) => showReveal(table, reveal, after, key));
    root.scrollIntoView();
    chrome.catchFocus();
  }

  function hear({ snapshot: game, clock }) {
    if (game) {
      if (leadToOwnPage(game, page.match, "pictomania")) return;
      if (!shown) fill(root, chrome.bar, stage, chrome.foot);
      if (game.stage !== shown) enter(game);
      shown = game.stage;
      if (game.phase !== "over") chrome.footer(game, message("round-of", { round: game.round + 1, rounds: game.rounds }), page.leave);
    }
    if (game || clock?.now < clock?.lastCall) lastBusy = performance.now();
    round?.update(game, clock);
  }
}
