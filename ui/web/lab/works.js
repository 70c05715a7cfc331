// How it works: one picture and a few phrases, step by step.

/** @import { Child } from "../dom.js" */
/** @import { Steps } from "../types.js" */
/** @import { Workbench } from "./workbench.js" */

import { chips, fill, h } from "../dom.js";
import { angleFigure } from "../figures/angle.js";
import { cosineBars, oddsBars } from "../figures/bars.js";
import { placeOfLargest, softmax } from "../figures/maths.js";
import { twoPlaces } from "../figures/numbers.js";
import { fitted, stripes } from "../figures/pixels.js";
import { message } from "../messages.js";
import { offerPictureAndPhrases } from "./fields.js";

const TEMPERATURES = [0.003, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1];

/** @param {Steps} steps */
function columns({ phrases }) {
  return { texts: phrases.map(({ text }) => text), cosines: phrases.map(({ cosine }) => cosine) };
}

/** @param {Steps} steps */
function overview(steps) {
  const { texts, cosines } = columns(steps);
  const { text, vector, cosine } = steps.phrases[placeOfLargest(cosines)];
  return [
    h("p.fig-headline", { dir: "auto" }, message("works-closest", { phrase: text })),
    h(
      ".lab-flow",
      h("img", { src: steps.picture, alt: message("works-the-picture") }),
      h("span", message("works-picture-network")),
      stripes(steps.vector),
      h("p", message("works-cosine"), h("b", twoPlaces(cosine))),
      h("q", { dir: "auto" }, text),
      h("span", message("works-text-network")),
      stripes(vector),
    ),
    oddsBars(texts, softmax(cosines.map((each) => steps.scale * each))),
    h("p", message("works-overview")),
  ];
}

/** @param {Steps} steps */
function whatItIsFed({ fed, phrases }) {
  const { width, height, patch } = fed;
  const patches = Math.floor(width / patch) * Math.floor(height / patch);
  const grid = h(".lab-patches", {
    style: { "background-size": `${(100 * patch) / width}% ${(100 * patch) / height}%` },
  });
  const tokens = phrases.map((phrase) =>
    h(
      "li",
      { dir: "auto" },
      phrase.tokens.map((token) => h("span", token)),
    ),
  );
  return [
    h("p.fig-headline", message("works-fed")),
    h(".fig-row", fitted(fed.url, message("works-patches-alt"), grid), h("ul.lab-tokens", tokens)),
    h("p", message("works-patches", { width, height, patches })),
  ];
}

/** @param {Steps} steps */
function twoVectors({ vector, phrases }) {
  const rows = [{ text: message("works-the-picture"), vector }, ...phrases].map((row) => [
    h("span.fig-label", { dir: "auto" }, row.text),
    stripes(row.vector),
  ]);
  return [
    h("p.fig-headline", message("works-vectors", { numbers: vector.length })),
    h(".lab-vectors", rows),
    h("p", message("works-stripes")),
  ];
}

/** @param {Steps} steps */
function cosineAsAngle(steps) {
  const { texts, cosines } = columns(steps);
  const figure = h(".fig-row");
  const bars = cosineBars(texts, cosines);

  /** @param {number} chosen */
  function show(chosen) {
    fill(figure, angleFigure(steps.picture, texts[chosen], cosines[chosen]));
    for (const [place, row] of [...bars.children].entries()) {
      row.classList.toggle("is-best", place === chosen);
    }
  }

  for (const [place, label] of [...bars.querySelectorAll(".fig-label")].entries()) {
    fill(label, h("button.fig-link", { type: "button" }, texts[place]));
    label.parentElement?.addEventListener("click", () => show(place));
  }
  show(placeOfLargest(cosines));
  return [h("p.fig-headline", message("works-angle")), figure, bars, h("p", message("works-angle-note"))];
}

/**
 * @param {Steps} steps
 * @param {Workbench} bench
 */
function softmaxAtTemperature(steps, bench) {
  const { texts, cosines } = columns(steps);
  const own = Number((1 / steps.scale).toFixed(3));
  const stops = [...new Set([...TEMPERATURES, own])].sort((one, other) => one - other);
  const first = stops.includes(bench.inputs.temperature ?? own) ? (bench.inputs.temperature ?? own) : own;
  const attributes = { type: "range", min: 0, max: stops.length - 1, value: stops.indexOf(first) };
  const slider = /** @type {HTMLInputElement} */ (h("input", attributes));
  const [label, bars] = [h("span"), h(".lab-centred")];

  function show() {
    const temperature = stops[slider.valueAsNumber];
    fill(label, message("works-temperature", { temperature, own }));
    fill(bars, oddsBars(texts, softmax(cosines.map((cosine) => cosine / temperature))));
  }

  slider.addEventListener("input", () => {
    bench.set({ temperature: stops[slider.valueAsNumber] });
    show();
  });
  show();
  return [h("p.fig-headline", message("works-softmax")), bars, h("label.fig-field", label, slider)];
}

/** @type {[string, (steps: Steps, bench: Workbench) => Child][]} */
const STEPS = [
  ["works-step-overview", overview],
  ["works-step-fed", whatItIsFed],
  ["works-step-vectors", twoVectors],
  ["works-step-cosine", cosineAsAngle],
  ["works-step-softmax", softmaxAtTemperature],
];

/** @param {Workbench} bench */
export function mount(bench) {
  /** @param {Steps} steps */
  function show(steps) {
    /** @type {[number, string][]} */
    const titles = STEPS.map(([title], step) => [step, message(title)]);
    const body = h(".lab-stack");
    const showStep = () => fill(body, STEPS[bench.inputs.step][1](steps, bench));
    const chooser = chips(message("works-step"), titles, bench.inputs.step, (step) => {
      bench.set({ step });
      showStep();
    });
    const odds = softmax(steps.phrases.map(({ cosine }) => steps.scale * cosine));
    bench.table = steps.phrases.map(({ text, cosine }, place) => ({ phrase: text, cosine, odds: odds[place] }));
    fill(bench.answer, h(".lab-tabs", chooser), showStep());
  }

  offerPictureAndPhrases(bench, (asked) => bench.ask("lab-steps", asked, show));
}
