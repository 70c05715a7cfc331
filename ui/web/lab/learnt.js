// How it learnt: what CLIP is, contrastive training that runs live, and what the model in use makes of the same pairs.

/** @import { Angles } from "./contrastive.js" */
/** @import { Workbench } from "./workbench.js" */

import { button, chips, fill, h } from "../dom.js";
import { arrow, tip } from "../figures/angle.js";
import { matrix } from "../figures/matrix.js";
import { twoPlaces } from "../figures/numbers.js";
import { fitted } from "../figures/pixels.js";
import { message } from "../messages.js";
import { cosinesOf, lossOf, pullsOf, scrambled, stepped } from "./contrastive.js";
import { matrixRows } from "./match.js";

const FRAME_MS = 70;
const STEPS_A_RUN = 200;
const STEPS_A_PRESS = 5;
const REACH = { picture: 78, caption: 52, view: 120 };

/** @param {number} pair */
function letter(pair) {
  return h("b.lab-letter", { style: { "--hue": 45 + 90 * pair } }, "ABCDEFGH"[pair]);
}

/**
 * @param {Workbench} bench
 * @param {number[][]} cosines
 * @param {[number, number]} [range]
 */
function pairsMatrix({ stock: { pairs } }, cosines, range) {
  return matrix(
    pairs.map(([card], pair) => [h("img", { src: card.url, alt: card.alt }), letter(pair)]),
    pairs.map(([, caption], pair) => (range ? letter(pair) : [letter(pair), " ", caption])),
    cosines,
    { range, isPair: (picture, caption) => picture === caption },
  );
}

/** @param {Workbench} bench */
function pairsPart(bench) {
  const pairs = bench.stock.pairs.map(([card, caption], pair) =>
    h(".lab-pair", fitted(card.url, card.alt), h("p", letter(pair), " ", caption)),
  );
  bench.show(h("p.fig-headline", message("learnt-name")), h(".fig-row", pairs), h("p", message("learnt-pairs")));
  return h("p", message("learnt-letters"));
}

/**
 * @param {number} angle
 * @param {number} reach
 */
function pinned(angle, reach) {
  const [left, top] = tip(angle, reach).map((along) => `${50 + (50 * along) / REACH.view}%`);
  return { left, top };
}

/**
 * @param {Workbench} bench
 * @returns {[HTMLElement, (angles: Angles) => void]} The circle, and how to move its arrows.
 */
function circle({ stock: { pairs } }) {
  const { view, picture, caption } = REACH;
  const drawing = h("svg", { viewBox: `${-view} ${-view} ${2 * view} ${2 * view}` });
  const pictures = pairs.map(([card], pair) => h("span", h("img", { src: card.url, alt: "" }), letter(pair)));
  const captions = pairs.map((_, pair) => h("span", letter(pair)));

  /** @param {Angles} angles */
  function move(angles) {
    const forces = pullsOf(angles).flatMap((row, one) =>
      row.map((pull, other) =>
        h(pull > 0 ? "path.lab-pull" : "path.lab-push", {
          d: `M${tip(angles.pictures[one], picture)}L${tip(angles.captions[other], caption)}`,
          style: { opacity: Math.min(1, 3 * Math.abs(pull)) },
        }),
      ),
    );
    fill(
      drawing,
      h("circle.fig-guide", { r: picture }),
      forces,
      angles.pictures.map((angle) => arrow("of-picture", angle, picture)),
      angles.captions.map((angle) => arrow("of-text", angle, caption)),
    );
    for (const pair of pairs.keys()) {
      Object.assign(pictures[pair].style, pinned(angles.pictures[pair], picture + 21));
      Object.assign(captions[pair].style, pinned(angles.captions[pair], caption + 10));
    }
  }

  const label = { role: "img", "aria-label": message("learnt-circle") };
  return [h(".fig-room", h(".lab-circle", label, drawing, pictures, captions)), move];
}

/** @param {Workbench} bench */
function trainingPart(bench) {
  const [figure, move] = circle(bench);
  const [table, status] = [h(".lab-centred"), h("p.fig-headline")];
  let angles = scrambled(bench.stock.pairs.length, Math.random);
  let losses = [lossOf(angles)];
  let stepsLeft = 0;

  function show() {
    const [step, loss] = [losses.length - 1, twoPlaces(lossOf(angles))];
    move(angles);
    fill(table, pairsMatrix(bench, cosinesOf(angles), [-1, 1]));
    fill(status, message("learnt-status", { step, loss }));
    bench.table = losses.map((loss, step) => ({ step, loss }));
  }

  const timer = setInterval(() => {
    if (!figure.isConnected) {
      clearInterval(timer);
    } else if (stepsLeft > 0) {
      stepsLeft -= 1;
      angles = stepped(angles);
      losses.push(lossOf(angles));
      show();
    }
  }, FRAME_MS);

  /** @param {number} steps */
  function run(steps) {
    stepsLeft = steps;
  }

  function scramble() {
    angles = scrambled(bench.stock.pairs.length, Math.random);
    losses = [lossOf(angles)];
    run(0);
    show();
  }

  const key = h("p", h("b.lab-pull", message("learnt-pull")), " ", h("b.lab-push", message("learnt-push")));
  bench.show(status, h(".fig-row.lab-toy", figure, table), key);
  show();
  return [
    h(
      ".row",
      button(".main", { onclick: () => run(STEPS_A_RUN) }, message("train-start")),
      button("", { onclick: () => run(STEPS_A_PRESS), "data-repeats": true }, message("learnt-a-little")),
      button("", { onclick: scramble, "data-repeats": true }, message("learnt-scramble")),
    ),
    h("p", message("learnt-toy")),
  ];
}

/** @param {Workbench} bench */
function trainedPart(bench) {
  const pictures = bench.stock.pairs.map(([card]) => ({ card: card.id }));
  const phrases = bench.stock.pairs.map(([, caption]) => caption);
  bench.show();
  bench.ask("lab-matrix", { pictures, phrases }, (answer) => {
    bench.table = matrixRows(answer);
    fill(
      bench.answer,
      h("p.fig-headline", message("learnt-real", { model: answer.model })),
      h(".lab-centred", pairsMatrix(bench, answer.cosines)),
    );
  });
  return h("p", message("learnt-real-note"));
}

/** @param {Workbench} bench */
function sourcesPart(bench) {
  const rows = [
    ["learnt-row-data", "learnt-web-data", "learnt-pocket-data"],
    ["learnt-row-training", "learnt-web-training", "learnt-pocket-training"],
    ["learnt-row-good", "learnt-web-good", "learnt-pocket-good"],
    ["learnt-row-bad", "learnt-web-bad", "learnt-pocket-bad"],
  ].map(([head, ...cells]) =>
    h(
      "tr",
      h("th", { scope: "row" }, message(head)),
      cells.map((cell) => h("td", message(cell))),
    ),
  );
  const heads = ["learnt-web", "learnt-pocket"].map((head) => h("th", { scope: "col" }, message(head)));
  bench.show(
    h("p.fig-headline", bench.stock.trainedOn),
    h(".lab-centred", h("table.lab-facts", h("tr", h("td"), heads), rows)),
  );
  return h("p", message("learnt-sources-note"));
}

const PARTS = [
  { title: "learnt-part-pairs", show: pairsPart },
  { title: "learnt-part-training", show: trainingPart },
  { title: "learnt-part-trained", show: trainedPart },
  { title: "learnt-part-sources", show: sourcesPart },
];

/** @param {Workbench} bench */
export function mount(bench) {
  const beside = h(".lab-beside");
  const show = () => fill(beside, PARTS[bench.inputs.learntPart].show(bench));
  /** @type {[number, string][]} */
  const titles = PARTS.map(({ title }, part) => [part, message(title)]);
  const chooser = chips(message("works-step"), titles, bench.inputs.learntPart, (learntPart) => {
    bench.set({ learntPart });
    show();
  });
  fill(bench.controls, h(".lab-tabs.lab-menu", chooser), beside);
  show();
}
