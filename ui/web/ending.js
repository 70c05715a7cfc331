// The end of a game: the winner, the best moments, a rematch, and a replay of any round.

import { cardView } from "./cards.js";
import { button, face, fill, h, listed, quoted, range, toast } from "./dom.js";
import { call } from "./link.js";
import { lines } from "./pad.js";

function headline({ winners, sides, you, scores }) {
  const names = winners.map((side) => sides[side]);
  const points = `with ${scores[winners[0]]} points`;
  if (names.length > 1) return `${listed(names)} share the win ${points}`;
  return `${names[0]} ${winners[0] === you % sides.length || names[0].includes("&") ? "win" : "wins"} ${points}`;
}

function ranking(game) {
  const order = game.sides.map((_, side) => side).sort((one, other) => game.scores[other] - game.scores[one]);
  const row = (side) =>
    h(
      "li",
      { class: { winner: game.winners.includes(side) } },
      h("span.place", 1 + game.scores.filter((score) => score > game.scores[side]).length),
      game.seats.map((seat, number) => number % game.sides.length === side && face(seat.face)),
      h("b", game.sides[side]),
      h("span.score", game.scores[side]),
    );
  return h("ol.ranking", order.map(row));
}

/** `showReveal(reveal, after)` puts a round's reveal on the stage, with the controls `after` it. */
export function showEnding(stage, game, chrome, { match, start }, showReveal) {
  const unit = game.options.game === "pictomania" ? "round" : "turn";

  async function replay(round) {
    const reveal = await call("replay", { match, round });
    if (reveal.error) return toast(reveal.error);
    const next = round + 1 < game.played && button(".main", { onclick: () => replay(round + 1), "data-key": "go" }, `Replay ${unit} ${round + 2}`);
    showReveal(reveal, [button("", { onclick: () => showEnding(stage, game, chrome, { match, start }, showReveal) }, "Back to the result"), next]);
  }

  const moment = ({ title, card, lines: strokes, clue, text }) =>
    h("li", h("h3", title), card ? cardView(card) : lines(strokes, `A drawing of ${clue}`, 2000), h("p", quoted(clue)), h("p", text));
  const yours = game.winners.includes(game.you % game.sides.length);
  chrome.say(yours ? "Well played! Fancy another?" : "The game is over. Fancy a rematch?");
  fill(chrome.controls, button(".main", { onclick: () => start({ ...game.options, deal: "" }), "data-key": "rematch" }, "Rematch"));
  fill(
    stage,
    h(
      "section.felt.ending",
      h("header", face("1F3C6"), h("h1", headline(game))),
      ranking(game),
      h("section", h("h2", "Best moments"), h("ul.moments", game.moments.map(moment))),
      h(".row.replays", `Replay a ${unit}:`, range(1, game.played).map((round) => button(".small", { onclick: () => replay(round - 1), "aria-label": `Replay ${unit} ${round}` }, round))),
    ),
  );
  chrome.ended?.();
}
