// The reveal of a Pictomania round: piles open, stars fly, the black sheep is named, and the sheet fills in.

import { calm, face, fill, h, numeral, range, signed } from "./dom.js";
import { message } from "./messages.js";
import { lines } from "./pad.js";
import { pointsList, unfold, whyUrl } from "./staging.js";
import { symbol } from "./topics.js";
import { who } from "./track.js";

function drawing(game, match, { prompt, number, symbol: place, lines: strokes, pile }, seat) {
  const guess = ({ seat: guesser, number: laid, stars, move, remark }, order) =>
    h(
      "li",
      { "data-step": seat, style: { "--order": 3 * order + 2 }, class: { right: stars > 0 }, "data-guesser": guesser },
      h("span.number", laid),
      who(game, guesser),
      h("span.stars", stars ? `\u2605 ${stars}` : message("pile-wrong")),
      remark && h("small", remark, " ", h("a.why", { href: whyUrl(match, move), "aria-label": message("pile-why-label", { name: game.seats[guesser].name, prompt }) }, message("why"))),
    );
  return h(
    ".drawing",
    h("header", who(game, seat)),
    lines(strokes, seat === game.you ? message("drawing-alt-yours", { prompt }) : message("drawing-alt-of", { name: game.seats[seat].name, prompt }), 900),
    h("p.answer", { "data-step": seat }, symbol(place), ` ${number} `, h("strong", { dir: "auto" }, prompt)),
    pile.length ? h("ol.opened", pile.map(guess)) : h("p.caption", { "data-step": seat }, message("pile-empty")),
  );
}

function scoreSheet(game, { sheet, rounds }, step) {
  const cell = (round, seat) => h("td", h("span", { "data-step": round === sheet.length - 1 ? step : null, style: { "--order": seat } }, sheet[round] && signed(sheet[round][seat])));
  const total = (seat) => h("td", h("b", { "data-step": step }, numeral(sheet.reduce((sum, row) => sum + row[seat], 0))));
  const row = (_, seat) => h("tr", h("th", { scope: "row" }, who(game, seat)), range(0, rounds - 1).map((round) => cell(round, seat)), total(seat));
  const heads = [message("sheet-round"), ...range(1, rounds), message("sheet-total")].map((text) => h("th", { scope: "col" }, text));
  return h("table.sheet.score-sheet", { "aria-label": message("sheet-label") }, h("thead", h("tr", heads)), h("tbody", game.seats.map(row)));
}

/** Stars leave the drawer's board for the line of whoever guessed it. */
function flyStars(element) {
  const from = element.querySelector(".board").getBoundingClientRect();
  element.querySelectorAll(".right .stars").forEach((stars, order) => {
    const to = stars.getBoundingClientRect();
    const start = `translate(${from.x + from.width / 2 - to.x}px, ${from.y + from.height / 2 - to.y}px) scale(2.6)`;
    stars.animate({ transform: [start, "none"] }, { duration: 650, delay: 250 + 200 * order, easing: "ease-in-out", fill: "backwards" });
  });
}

function open(element) {
  element.scrollIntoView({ block: "nearest", behavior: calm() ? "auto" : "smooth" });
  flyStars(element);
}

export function showReveal({ stage, game, chrome, match }, reveal, after, key) {
  const [sheepStep, sheetStep] = [game.seats.length, game.seats.length + 1];
  const drawings = reveal.drawings.map((each, seat) => drawing(game, match, each, seat));
  const sheep =
    reveal.sheep === null
      ? message("sheep-none")
      : reveal.sheep === game.you ? message("sheep-you") : message("sheep-other", { name: game.seats[reveal.sheep].name });
  const root = h(
    ".reveal.split",
    h("section.felt", h(".drawings", { style: { "--count": drawings.length > 4 ? 3 : drawings.length } }, drawings)),
    h("section.paper", scoreSheet(game, reveal, sheetStep), h("p.sheep", { "data-step": sheepStep }, face("1F411"), sheep), pointsList(game, reveal.awards, sheetStep)),
  );
  fill(stage, root);
  function showScores() {
    root.classList.add("scored");
    stage.parentElement.scrollIntoView();
  }
  const opening = ({ prompt }, seat) => ({ say: seat === game.you ? message("pile-you-drew", { prompt }) : message("pile-drew", { name: game.seats[seat].name, prompt }), ms: 1500, act: (skipping) => skipping || open(drawings[seat]) });
  const unfinished = game.takers && !game.takers.includes(game.you) && !game.stopping.includes(game.you);
  const steps = [...reveal.drawings.map(opening), { say: sheep, ms: 1500, act: showScores }, { say: message(unfinished ? "round-scored-late" : "round-scored", { round: reveal.round + 1, points: signed(reveal.sheet.at(-1)[game.you]) }) }];
  unfold(root, { key, steps, after, say: chrome.say, controls: chrome.controls });
}
