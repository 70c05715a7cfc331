// The review of a Dixit game: skill apart from luck, the race, and the costliest turns, which can be played again.

/** @import { Child } from "./dom.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Answer, DixitReview, Points, ShownCard, ShownDecision } from "./types.js" */

import { parameter } from "./address.js";
import { suggestionList } from "./advice.js";
import { cardImage, cardView } from "./cards.js";
import { button, h, meter, percent, quoted, signed, tab } from "./dom.js";
import { LANGUAGE } from "./from-server.js";
import { message } from "./messages.js";
import { askPuzzle, showOutcome } from "./puzzle.js";
import { raceView } from "./race.js";
import { sound } from "./sounds.js";

/** @typedef {(parameters: Record<string, string | number>) => void} Go Leads to another part of the finished game. */

const LEFT_AT = "review left at";

/** @param {number} points */
function tenths(points) {
  return points.toLocaleString(LANGUAGE, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/**
 * @param {DixitReview} review
 * @returns {HTMLElement}
 */
function summary({ skill, luck, total: { best, expected, earned }, partnerPoints }) {
  /** @type {(title: string, figure: string, text: string) => HTMLElement} */
  const tile = (title, figure, text) => h("li", h("h2", title), h("b", figure), h("p", text));
  const [sign, score] = [signed(Number(luck.toFixed(1)) || 0), String(earned + partnerPoints)];
  return h(
    "ul.felt.tiles",
    tile(message("review-skill"), percent(skill), message("review-skill-text", { expected, best })),
    tile(message("review-luck"), sign, message("review-luck-text", { expected, earned })),
    tile(message("review-score"), score, message("review-score-text", { partner: partnerPoints })),
  );
}

/**
 * @param {DixitReview} review
 * @returns {HTMLElement}
 */
function parts(review) {
  const kinds = Object.entries(review.parts);
  const most = Math.max(1, ...kinds.flatMap(([, points]) => [points.best, points.earned]));
  /** @param {Points} points */
  const cells = ({ earned, expected, best }) => [
    h("td", h("b", earned), meter(earned / most)),
    h("td", tenths(expected), meter(expected / most)),
    h("td", tenths(best), meter(best / most)),
  ];
  const rows = kinds.map(([kind, points]) => h("tr", h("th", { scope: "row" }, partName(review, kind)), cells(points)));
  const [weakest, { best, expected }] = kinds.reduce((one, other) =>
    other[1].best - other[1].expected > one[1].best - one[1].expected ? other : one,
  );
  const drill = h(
    "a.button.small",
    { href: `/practice?part=Drills&skill=${weakest}` },
    message("progress-drill", { skill: weakest }),
  );
  return h(
    "section.paper",
    h("h2", message("review-parts")),
    h("table.sheet.even", pointsHead(message("review-part")), h("tbody", rows)),
    kinds.length > 1 &&
      best - expected >= 0.5 &&
      h("p.row.between", message("review-weakest", { kind: weakest, points: best - expected }), drill),
    !review.hasStoryCard && h("p", message("review-party")),
  );
}

/**
 * @param {DixitReview} review
 * @param {string} kind
 */
function partName({ hasStoryCard }, kind) {
  return message("review-part-name", { kind: hasStoryCard ? kind : "vote" });
}

/** @param {string[]} first */
function pointsHead(...first) {
  const heads = [...first, message("review-earned"), message("review-expected"), message("review-best")];
  return h(
    "thead",
    h(
      "tr",
      heads.map((head) => h("th", { scope: "col" }, head)),
    ),
  );
}

/**
 * The review reopens at the button by which it was left.
 * @param {string} spec
 * @param {string} key
 * @param {number} move
 * @param {Go} go
 */
function retryButton(spec, key, move, go) {
  function onclick() {
    tab.set(LEFT_AT, key);
    go({ review: "game", retry: move });
  }
  return button(spec, { onclick, "data-key": key }, message("review-retry"));
}

/**
 * @param {ShownCard[]} cards
 * @param {string} mark
 * @param {string} [spec]
 * @returns {Child}
 */
function marked(cards, mark, spec = "") {
  return cards.map((card) => cardView(card, { marks: h(`span.mark${spec}`, mark) }));
}

/**
 * @param {DixitReview} review
 * @param {ShownDecision} decision
 * @param {Go} go
 * @returns {HTMLElement}
 */
function costlyTurn(review, decision, go) {
  const { chosen, suggestions, round, move, kind, best, expected } = decision;
  /** @param {ShownCard} card */
  const isNew = (card) => chosen.every(({ id }) => id !== card.id);
  const better = [...decision.better, ...suggestions.slice(0, 1).map(({ card }) => card)].filter(isNew);
  const mark = kind === "find" ? message("mark-likeliest") : message("mark-better-decoy");
  const part = partName(review, kind);
  return h(
    "li.costly-turn",
    h("h3", message("review-turn", { turn: round + 1, part, points: best - expected })),
    h(".clue", quoted(decision.clue)),
    h(".compared", marked(chosen, message("mark-your-choice"), ".own"), marked(better, mark)),
    h("p", decision.result, " ", decision.note, " ", message("puzzle-expected", { expected, best })),
    kind === "find" && better.length === 0 && h("p", message("review-vote-count", { votes: decision.better.length })),
    suggestions.length > 0 && [h("b", message("review-better-clues")), suggestionList(suggestions)],
    h(
      ".row",
      retryButton(".main", `costly ${move}`, move, go),
      button("", { onclick: () => go({ replay: round + 1 }) }, message("review-watch")),
    ),
  );
}

/**
 * @param {DixitReview} review
 * @param {Go} go
 * @returns {HTMLElement}
 */
function everyDecision(review, go) {
  const rows = review.decisions.map(({ move, round, kind, clue, chosen, result, earned, expected, best }) => {
    const turn = h("th", { scope: "row" }, `${round + 1}. ${partName(review, kind)}`);
    const retry = retryButton(".small", `row ${move}`, move, go);
    const what = h(".decision", chosen.map(cardImage), h("span", quoted(clue), h("small", result)), retry);
    const points = [String(earned), tenths(expected), tenths(best)].map((text) => h("td", text));
    return h("tr", { class: { costly: review.costliest.includes(move) } }, turn, h("td", what), points);
  });
  const table = h("table.sheet", pointsHead(message("review-turn-head"), message("review-choice")), h("tbody", rows));
  const scrolls = h(".scrolls", { tabindex: 0, role: "group", "aria-label": message("review-every") }, table);
  return h(
    "section.paper.whole",
    h("h2", message("review-every")),
    scrolls,
    h("p", message("review-method", { model: review.model })),
  );
}

/**
 * @param {Stage} stage
 * @param {string} match
 * @param {number} move
 * @param {Go} go
 */
async function retry(stage, match, move, go) {
  const key = `retry ${match} ${move}`;
  stage.lead(button(".small", { onclick: () => go({ review: "game" }) }, message("review-back")));
  const puzzle = await stage.ask("retry", { match, move });
  stage.show();
  /** @param {Answer} answer */
  async function submit(answer) {
    const outcome = await stage.ask("retry-answer", { match, move, answer });
    if (outcome) {
      tab.set(key, null);
      sound(outcome.success ? "good" : "miss");
      const again = button(
        ".main",
        { onclick: () => retry(stage, match, move, go), "data-key": "answer" },
        message("review-again"),
      );
      showOutcome(stage, outcome, again);
    }
  }
  if (puzzle) {
    askPuzzle(stage, puzzle, key, submit);
  }
}

/**
 * @param {Stage} stage
 * @param {string} match
 * @param {Go} go
 */
export async function showReview(stage, match, go) {
  if (parameter("retry")) {
    retry(stage, match, Number(parameter("retry")), go);
    return;
  }
  stage.say(message("review-working"));
  stage.offer(button("", { onclick: () => go({}) }, message("review-to-result")));
  const review = /** @type {DixitReview | null} */ (await stage.ask("review", { match }));
  if (!review) {
    return;
  }
  const costly = review.costliest.flatMap((move) => review.decisions.filter((decision) => decision.move === move));
  stage.say(message("review-headline", { skill: review.skill, luck: luckInWords(review) }));
  stage.show(
    h(
      ".panels.review",
      review.warning && h("p.hitch.whole", review.warning),
      summary(review),
      raceView(review, "turn"),
      parts(review),
      h(
        "section.felt.costliest",
        h("h2", message("review-costliest", { turns: costly.length })),
        h(
          "ul",
          costly.map((decision) => costlyTurn(review, decision, go)),
        ),
      ),
      everyDecision(review, go),
    ),
  );
  /** @type {HTMLElement | null} */
  const leftAt = stage.element.querySelector(`[data-key="${tab.get(LEFT_AT)}"]`);
  tab.set(LEFT_AT, null);
  leftAt?.focus();
}

/** @param {DixitReview} review */
function luckInWords({ luck, total }) {
  if (Math.abs(luck) < 0.5 + total.expected / 10) {
    return "even";
  }
  return luck > 0 ? "good" : "bad";
}
