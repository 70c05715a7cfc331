// The review of a Pictomania game: each drawing, stroke by stroke, beside what the bots made of it.

/** @import { Go } from "./dixit-review.js" */
/** @import { Stage } from "./stage.js" */
/** @import { PictomaniaReview, ReviewedDrawing, ReviewedRound } from "./types.js" */

import { parameter } from "./address.js";
import { lineChart } from "./chart.js";
import { button, calm, face, fill, h, percent, signed, sleep } from "./dom.js";
import { patiently } from "./link.js";
import { message } from "./messages.js";
import { lines } from "./pad.js";
import { raceView } from "./race.js";

const STEP_MS = 700;

/**
 * @param {ReviewedRound} round
 * @param {ReviewedDrawing} drawing
 * @returns {HTMLElement}
 */
function beliefReplay({ prompt, lines: strokes }, { beliefs }) {
  const board = lines(strokes, message("drawing-alt-yours", { prompt }));
  const [chart, caption] = [h(""), h("p", { role: "status" })];
  const last = beliefs.length - 1;
  const slider = /** @type {HTMLInputElement} */ (
    h("input", { type: "range", min: 0, max: last, value: last, "aria-label": message("review-strokes") })
  );
  /** @type {[number, number][]} */
  const points = [[0, 0], ...beliefs.map((belief) => /** @type {[number, number]} */ ([belief.strokes, belief.odds]))];
  const label = message("review-belief-label", { prompt, odds: beliefs.map(({ odds }) => percent(odds)).join(", ") });
  let playing = 0;

  /** @param {number} place */
  function show(place) {
    const { strokes: count, odds, guess, guessOdds } = beliefs[place];
    for (const [number, path] of [...board.children].entries()) {
      path.classList.toggle("to-come", number >= count);
    }
    slider.value = String(place);
    const xLabels = /** @type {[string, string]} */ ([
      "0",
      message("review-stroke-count", { strokes: strokes.length }),
    ]);
    fill(
      chart,
      lineChart(label, [{ points }], {
        x: [0, strokes.length],
        y: [0, 1],
        yLabel: percent,
        xLabels,
        mark: [count, odds],
      }),
    );
    fill(caption, message("review-belief", { strokes: count, guess, odds: guessOdds }));
  }

  async function play() {
    playing += 1;
    const mine = playing;
    for (let place = 0; place <= last && mine === playing; place += 1) {
      show(place);
      await sleep(STEP_MS);
    }
  }

  slider.addEventListener("input", () => {
    playing += 1;
    show(Number(slider.value));
  });
  show(last);
  if (!calm()) {
    play();
  }
  const controls = h(".row", button(".small", { onclick: play }, message("review-replay-drawing")), slider);
  return h(".belief", board, h(".paper", h("b", message("review-belief-title", { prompt })), chart, caption, controls));
}

/**
 * @param {PictomaniaReview} review
 * @param {ReviewedRound} round
 * @param {ReviewedDrawing} drawing
 * @returns {HTMLElement[]}
 */
function drawingView({ seats }, round, drawing) {
  const guesses = drawing.guesses.map(({ seat, right, remark }) =>
    h("li", face(seats[seat].face), h("span", h("b", `${seats[seat].name} ${right ? "\u2713" : "\u2717"} `), remark)),
  );
  const caption = message("review-would-have-worked");
  return [
    h("h2", drawing.summary.join(" ")),
    drawing.beliefs.length > 0 ? beliefReplay(round, drawing) : h(""),
    h(
      ".row.top.findings",
      drawing.example && h("figure", lines(drawing.example, caption, 1500), h("figcaption", caption)),
      h("", h("ul.said", guesses), h("p.caption", message("review-read-by", { model: drawing.model }))),
    ),
  ];
}

/**
 * @param {Stage} stage
 * @param {string} match
 * @param {Go} go
 */
export async function showReview(stage, match, go) {
  stage.say(message("review-working"));
  stage.offer(button("", { onclick: () => go({}) }, message("review-to-result")));
  const review = /** @type {PictomaniaReview | null} */ (await stage.ask("review", { match }));
  if (!review) {
    return;
  }
  const [picker, drawingPart, timing] = [h(".round-picker"), h(".drawing-review"), h("section.paper")];
  let asked = 0;

  /** @param {number} chosen */
  const choose = async (chosen) => {
    const round = review.rounds[chosen];
    asked += 1;
    const turn = asked;
    const url = new URL(location.href);
    url.searchParams.set("round", String(chosen + 1));
    history.replaceState(null, "", url);
    const buttons = review.rounds.map(({ prompt, lines: strokes, finders, points }, number) =>
      button(
        "",
        { onclick: () => choose(number), "aria-pressed": number === chosen, "data-key": `round ${number}` },
        lines(strokes, message("review-round", { unit: "round", number: number + 1 })),
        h("b", { dir: "auto" }, prompt),
        h(
          "small",
          message("review-round-result", { finders, others: review.seats.length - 1, points: signed(points) }),
        ),
      ),
    );
    const watch = button(".small", { onclick: () => go({ replay: chosen + 1 }) }, message("review-watch"));
    fill(picker, buttons);
    fill(
      timing,
      h("h2", message("review-timing", { round: chosen + 1 })),
      round.advice.map((text) => h("p", text)),
      h(".row", watch),
    );
    fill(drawingPart, h("p.caption", message("review-working")));
    const answer = await patiently("review-round", { match, round: chosen }, stage.hitch);
    if (turn === asked && !answer.error && !answer.wait) {
      fill(drawingPart, drawingView(review, round, /** @type {ReviewedDrawing} */ (/** @type {unknown} */ (answer))));
    }
  };

  const finders = review.rounds.map((round) => round.finders);
  const named = review.rounds.findIndex((_, number) => String(number + 1) === parameter("round"));
  stage.say(message("review-pick-round"));
  stage.show(h(".panels.review", h("section.felt", picker, drawingPart), timing, raceView(review, "round")));
  choose(named >= 0 ? named : finders.indexOf(Math.min(...finders)));
}
