// The end of a game: the winner, the best moments, a rematch, and a replay of any round.

import { followHistory, parameter } from "./address.js";
import { cardView } from "./cards.js";
import { button, face, fill, h, listed, numeral, quoted, range, tab, toast } from "./dom.js";
import { GAMES } from "./games.js";
import { call } from "./link.js";
import { message } from "./messages.js";
import { lines } from "./pad.js";
import { podium } from "./podium.js";
import { sound } from "./sounds.js";

function headline({ winners, sides, you, seats, scores }) {
  const names = winners.map((side) => sides[side]);
  const points = scores[winners[0]];
  if (names.length > 1) return message("ending-shared", { names: listed(names), points });
  if (seats.length > sides.length) return message("ending-team-wins", { names: names[0], points });
  return winners[0] === seats[you].side ? message("ending-you-win", { points }) : message("ending-wins", { name: names[0], points });
}

function ranking(game) {
  const order = game.sides.map((_, side) => side).sort((one, other) => game.scores[other] - game.scores[one]);
  const row = (side) =>
    h(
      "li",
      { class: { winner: game.winners.includes(side) } },
      h("span.place", 1 + game.scores.filter((score) => score > game.scores[side]).length),
      game.seats.map((seat) => seat.side === side && face(seat.face)),
      h("b", game.sides[side]),
      h("span.score", numeral(game.scores[side])),
    );
  return h("ol.ranking", order.map(row));
}

/**
 * Shows the result or, where the address names one, the replay of a round.
 * `showReveal(reveal, after, key)` puts a round's reveal on the stage, with the controls `after` it.
 */
export function showEnding(stage, game, chrome, { match, start, leave }, showReveal) {
  const { title, unit, page, hasReview } = GAMES[game.options.game];
  const asked = () => range(1, game.played).find((number) => `${number}` === parameter("replay"));

  async function show() {
    const number = asked();
    if (hasReview && parameter("review") && parameter("match") === match) return review();
    const reveal = number && (await call("replay", { match, round: number - 1 }));
    if (number !== asked() || parameter("match") !== match) return;
    if (reveal?.error) toast(reveal.error);
    if (!reveal || reveal.error) {
      chrome.footer(game, message("ending-footer", { game: title }), leave);
      showResult(stage, game, chrome, start, unit, replay, hasReview && (() => go({ review: "game" })));
      if (!tab.get(`ended ${match}`)) sound(game.winners.includes(game.seats[game.you].side) ? "win" : "end");
      tab.set(`ended ${match}`, true);
    } else {
      const next = number < game.played && button(".main", { onclick: () => replay(number + 1), "data-key": "go" }, message("replay-one", { unit, number: number + 1 }));
      chrome.footer(game, message("replay-footer", { game: title, unit, number, played: game.played }), leave);
      showReveal(reveal, [button("", { onclick: () => replay(null) }, message("replay-back")), hasReview && button("", { onclick: () => go({ review: "game" }) }, message("review-open")), next], `replayed ${match} ${number}`);
    }
    stage.parentElement.scrollIntoView();
    chrome.catchFocus();
  }

  async function review() {
    const { openReview } = await import("./review.js");
    if (!parameter("review")) return;
    chrome.footer(game, message("review-footer", { game: title }), leave);
    openReview(stage, page, match, go);
    stage.parentElement.scrollIntoView();
  }

  function go(parameters) {
    if (parameters.replay) tab.set(`replayed ${match} ${parameters.replay}`, false);
    history.pushState(null, "", `?${new URLSearchParams({ match, ...parameters })}`);
    show();
  }

  const replay = (number) => go(number ? { replay: number } : {});

  followHistory(stage, show);
  show();
}

function showResult(stage, game, chrome, start, unit, replay, review) {
  const moment = ({ title, card, lines: strokes, clue, text }) =>
    h("li", h("h3", title), card ? cardView(card) : lines(strokes, message("drawing-alt", { prompt: clue }), 2000), h("p", quoted(clue)), h("p", text));
  const yours = game.winners.includes(game.seats[game.you].side);
  chrome.say(message(yours ? "ending-won" : "ending-lost"));
  fill(
    chrome.controls,
    review && button(".main", { onclick: review, "data-key": "review" }, message("review-this-game")),
    button(".main", { onclick: () => start({ ...game.options, deal: "" }), "data-key": "rematch" }, message("ending-rematch")),
  );
  fill(
    stage,
    h(
      "section.felt.ending",
      h("header", face("1F3C6"), h("h1", headline(game))),
      h("", podium(game), ranking(game)),
      game.moments.length > 0 && h("section", h("h2", message("ending-moments")), h("ul.moments", game.moments.map(moment))),
      h(".row.replays", message("replay-any", { unit }), range(1, game.played).map((round) => button(".small", { onclick: () => replay(round), "aria-label": message("replay-one", { unit, number: round }) }, round))),
    ),
  );
  chrome.ended?.();
}
