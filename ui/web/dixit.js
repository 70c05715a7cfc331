// The Dixit table: the track, the seats, and whichever phase is on.

import { Chrome } from "./chrome.js";
import { addPhase, tellPhase, votePhase } from "./dixit-phases.js";
import { showReveal } from "./dixit-reveal.js";
import { button, fill, h, tab, withdrawQuestions } from "./dom.js";
import { showEnding } from "./ending.js";
import { GAMES, leadToOwnPage, showDifferences } from "./games.js";
import { Link } from "./link.js";
import { message } from "./messages.js";
import { sound } from "./sounds.js";
import { seatRow, Track } from "./track.js";

const POLL = 30000; // Bots answer at once, so only another tab can change the table between moves.
const PHASES = { tell: tellPhase, add: addPhase, vote: votePhase };

export function play(root, page) {
  const [seats, stage] = [h(""), h("")];
  const link = new Link(page.match, page.hitch, hear, () => POLL);
  const chrome = new Chrome(link);
  let track, shown;

  function hear({ snapshot: game, coached }) {
    if (!game && shown?.coached !== coached) link.seen = -1; // Another tab switched the coach on.
    if (!game || (shown?.moves === game.moves && shown.coached === game.coached && !stage.inert)) return;
    if (leadToOwnPage(game, page.match, "dixit")) return;
    if (!track) open(game);
    if (game.stage !== shown?.stage) withdrawQuestions();
    shown = game;
    stage.inert = chrome.controls.inert = false;
    const progress = message("table-turn", { game: GAMES[game.options.game].title, turn: game.round + 1, turns: game.turns ?? 0 });
    chrome.footer(game, progress, page.leave);
    const scoreboard = (scores, storyteller, hop) => {
      fill(seats, seatRow(game, scores, { [storyteller]: "storyteller" }));
      track.moveTo(scores, hop);
    };
    const table = { stage, game, chrome, scoreboard, match: page.match, send };
    if (game.phase === "over") {
      chrome.ended = () => scoreboard(game.scores);
      showEnding(stage, game, chrome, page, (reveal, after, key) => showReveal(table, reveal, after, key));
    } else if (game.phase === "reveal") {
      const next = button(".main", { onclick: () => send({ do: "next" }), "data-key": "go" }, message(game.lastTurn ? "table-see-who-won" : "table-next-turn"));
      showReveal(table, game.reveal, next, `seen ${page.match} ${game.round}`);
    } else {
      scoreboard(game.scores, game.storyteller);
      PHASES[game.phase](table);
    }
    if (innerWidth < 800) root.scrollIntoView();
    chrome.catchFocus();
  }

  function send(event) {
    stage.inert = chrome.controls.inert = true;
    sound("card");
    link.send(event);
  }

  function open(game) {
    track = new Track(game);
    fill(root, track.element, seats, chrome.bar, stage, chrome.foot);
    const key = `introduced ${page.match}`;
    if (GAMES[game.options.game].differences.length > 0 && !game.played && !tab.get(key)) showDifferences(game.options.game);
    tab.set(key, true);
  }
}
