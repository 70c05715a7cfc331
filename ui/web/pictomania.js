// The Pictomania table: reading time, the round, its reveal and the end.

import { Chrome } from "./chrome.js";
import { button, fill, h } from "./dom.js";
import { showEnding } from "./ending.js";
import { Link } from "./link.js";
import { showReveal } from "./pictomania-reveal.js";
import { Round } from "./pictomania-round.js";
import { topicCards } from "./topics.js";
import { seatRow } from "./track.js";

const ROUNDS = 5;
const IN_SHORT = [
  "Draw your secret prompt. You hold star tokens for those who guess it, and any left over count minus.",
  "Guess the bots' drawings: earlier right guesses win more stars. Only the number counts, and you have each once.",
  "Last, take a bonus. If you alone made the most wrong guesses, you are the black sheep and it counts minus.",
];

export function play(root, page) {
  const stage = h("");
  const link = new Link(page.match, page.hitch, hear, () => (round && !round.paused ? 300 : 8000));
  const chrome = new Chrome(link);
  let round, shown;

  const go = (name, label) => button(".main", { onclick: () => link.send({ do: name }), "data-key": "go" }, label);

  function readingTime(game) {
    chrome.say(`Round ${game.round + 1} of ${ROUNDS}. Read the six topic cards, then start. No clock runs yet.`);
    fill(chrome.controls, go("start", "Start the round"));
    fill(stage, seatRow(game, game.scores), h("section.felt.reading", h("ol.steps", IN_SHORT.map((step) => h("li", step))), topicCards(game)));
  }

  function enter(game) {
    const table = { stage, game, chrome, match: page.match };
    round = game.phase === "play" ? new Round(table, link) : null;
    if (game.phase === "read") readingTime(game);
    if (game.phase === "reveal") showReveal(table, game.reveal, go("next", game.played === ROUNDS ? "See who won" : "Next round"), `seen ${page.match} ${game.round}`);
    if (game.phase === "over") showEnding(stage, game, chrome, page, (reveal, after) => showReveal(table, reveal, after));
    root.scrollIntoView();
    chrome.catchFocus();
  }

  function hear({ snapshot: game, clock }) {
    if (game) {
      if (!shown) fill(root, chrome.bar, stage, chrome.foot);
      if (game.stage !== shown) enter(game);
      shown = game.stage;
      chrome.footer(game, `Round ${game.round + 1} of ${ROUNDS}`, page.leave);
    }
    round?.update(game, clock);
  }
}
