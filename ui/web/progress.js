// Progress: a line for each skill, the bots that suit the player, and how their games and drawings have gone.

/** @import { Child } from "./dom.js" */
/** @import { FinishedGame, Progress, SkillLine, SuggestedBots } from "./types.js" */

import { call } from "./calls.js";
import { lineChart } from "./chart.js";
import { button, face, fill, h, meter, percent } from "./dom.js";
import { saveCsv } from "./downloads.js";
import { GAMES, LANGUAGE, PAGES } from "./from-server.js";
import { message } from "./messages.js";
import { SKILL_SIGNS, today } from "./skills.js";
import { Stage } from "./stage.js";

const GAMES_LISTED = 5;
const RATING_STEP = 100;

/** @param {number[]} values */
function total(values) {
  return values.reduce((sum, value) => sum + value, 0);
}

/**
 * @param {SkillLine} line
 * @returns {HTMLElement}
 */
function skillRow({ skill, ratings, level, tried, solved }) {
  const [name, rating] = [message("skill-name", { skill }), String(ratings.at(-1))];
  const low = RATING_STEP * Math.floor((Math.min(...ratings) - 1) / RATING_STEP);
  const high = RATING_STEP * Math.ceil((Math.max(...ratings) + 1) / RATING_STEP);
  /** @type {[number, number][]} */
  const points = ratings.map((each, place) => [place, each]);
  const label = message("progress-ratings", { skill: name, ratings: ratings.join(", ") });
  return h(
    "li",
    face(SKILL_SIGNS[skill]),
    h("span", h("b", name), h("small", message("progress-solved", { solved, tried }))),
    tried > 0
      ? lineChart(label, [{ points }], { x: [0, ratings.length - 1], y: [low, high], height: 64 })
      : h(".chart"),
    h("span.rating", h("b.score", tried > 0 ? rating : "\u2013"), h("small", message("level-name", { level }))),
    h("a.button.small", { href: `/practice?part=Drills&skill=${skill}` }, message("progress-drill", { skill })),
  );
}

/**
 * @param {SuggestedBots} suggested
 * @returns {HTMLElement}
 */
function suggestion({ game, level }) {
  const { page } = GAMES[game];
  const href = `/${page}?game=${game}&skill=${level}&start`;
  return h("a.button.main", { href }, message("progress-play", { game: PAGES[page].title, level }));
}

/**
 * @param {string} title
 * @param {number[]} shares
 * @returns {Child}
 */
function shareChart(title, shares) {
  /** @type {[number, number][]} */
  const points = shares.map((share, place) => [place, share]);
  const label = `${title}: ${shares.map(percent).join(", ")}`;
  const chart = lineChart(label, [{ points }], { x: [0, shares.length - 1], y: [0, 1], yLabel: percent, height: 90 });
  return shares.length > 1 && h("figure", h("figcaption", title), chart);
}

/**
 * @param {FinishedGame} game
 * @returns {HTMLElement}
 */
function gameRow({ id, game, played, place, sides, score }) {
  const { title, page, hasReview } = GAMES[game];
  const date = new Date(1000 * played).toLocaleDateString(LANGUAGE, { dateStyle: "medium" });
  const review = h("a.button.small", { href: `/${page}?match=${id}&review=game` }, message("review-open"));
  return h("li.row.between", message("progress-game", { game: title, date, place, sides, score }), hasReview && review);
}

async function saveTable() {
  saveCsv("results.csv", await call("results-table"));
}

/**
 * @param {FinishedGame[]} games
 * @returns {Child}
 */
function gamesPart(games) {
  if (games.length === 0) {
    return h("p", message("progress-no-games"));
  }
  const wins = games.filter((game) => game.place === 1).length;
  const coached = games.filter((game) => game.coached).length;
  const told = games.filter((game) => game.told > 0);
  const [well, stories] = [total(told.map((game) => game.toldWell)), total(told.map((game) => game.told))];
  return [
    h("p", message("progress-wins", { wins, games: games.length, coached })),
    shareChart(
      message("progress-beaten"),
      games.map(({ place, sides }) => (sides - place) / (sides - 1)),
    ),
    stories > 0 && h("p", message("progress-stories", { well, stories })),
    shareChart(
      message("progress-good-clues"),
      told.map((game) => game.toldWell / game.told),
    ),
    h("ul.listed", games.slice(-GAMES_LISTED).reverse().map(gameRow)),
    h(".row", button(".small", { onclick: saveTable }, message("progress-table"))),
  ];
}

/**
 * @param {Progress} progress
 * @returns {Child}
 */
function drawingsPart({ sprints, sprintLength, worstPrompts }) {
  const drawings = sprints.flat();
  const finished = sprints.filter((sprint) => sprint.length === sprintLength);
  const worst = worstPrompts.map(([prompt, success]) =>
    h("li", h("span", { dir: "auto" }, prompt), meter(1 - success), h("b", percent(1 - success))),
  );
  return [
    drawings.length > 0 && h("p", message("progress-sprints", { named: total(drawings), drawings: drawings.length })),
    shareChart(
      message("progress-named"),
      finished.map((sprint) => total(sprint) / sprintLength),
    ),
    h("p", worst.length > 0 ? message("progress-worst") : message("progress-no-trouble")),
    h("ol.guesses", worst),
  ];
}

/** @param {HTMLElement} root */
export async function mount(root) {
  const stage = new Stage();
  fill(root, stage.element);
  const progress = await stage.ask("progress", { day: today() });
  if (!progress) {
    return;
  }
  const { suggested, streak } = progress;
  stage.say(suggested.length > 0 ? message("progress-suggested") : message("progress-unrated"));
  stage.offer(streak > 0 && h("span.tag", message("daily-streak", { days: streak })));
  stage.show(
    h(
      ".panels",
      h("section.felt.skills", h("ul", progress.skills.map(skillRow)), h(".row", suggested.map(suggestion))),
      h("section.paper", h("h2", message("progress-games")), gamesPart(progress.games)),
      h("section.paper", h("h2", message("progress-drawings")), drawingsPart(progress)),
    ),
  );
}
