// Train your own: a few drawings, a few words, and contrastive training that you can watch.

/** @import { Training } from "../types.js" */
/** @import { Inputs, Workbench } from "./workbench.js" */

import { button, calm, fill, h } from "../dom.js";
import { oddsBars } from "../figures/bars.js";
import { placeOfLargest } from "../figures/maths.js";
import { matrix } from "../figures/matrix.js";
import { twoPlaces } from "../figures/numbers.js";
import { message } from "../messages.js";
import { lines } from "../pad.js";
import { linesOf, padWith, textField } from "./fields.js";

const FRAME_MS = 90;

/**
 * @param {Training} training
 * @param {Inputs["examples"]} examples
 * @param {boolean} plays Whether to run through the steps, or to show the last.
 */
function trainingView({ words, matrices, losses }, examples, plays) {
  const last = matrices.length - 1;
  const slider = /** @type {HTMLInputElement} */ (h("input", { type: "range", max: last, value: plays ? 0 : last }));
  const [table, status] = [h(".lab-centred"), h("span")];
  const drawings = examples.map(([word, strokes]) => lines(strokes, message("train-drawing-of", { word })));

  function show() {
    const step = slider.valueAsNumber;
    /** @type {(drawing: number, word: number) => boolean} */
    const isPair = (drawing, word) => examples[drawing][0] === words[word];
    fill(table, matrix(drawings, words, matrices[step], { range: [-1, 1], isPair }));
    fill(status, message("learnt-status", { step, loss: twoPlaces(losses[step]) }));
  }

  const timer = setInterval(() => {
    if (slider.valueAsNumber === last || !slider.isConnected) {
      clearInterval(timer);
      return;
    }
    slider.stepUp();
    show();
  }, FRAME_MS);
  slider.addEventListener("input", () => {
    clearInterval(timer);
    show();
  });
  show();
  return [table, h("label.fig-field", status, slider)];
}

/** @param {Workbench} bench */
export function mount(bench) {
  const { words: mostWords, fewestExamples, mostExamples } = bench.stock.limits;
  const keeping = h(".row.lab-keeping");
  const pad = padWith(bench.inputs.trainingStrokes, (trainingStrokes) => change({ trainingStrokes }));
  const words = () => linesOf(bench.inputs.words).slice(0, mostWords);
  /** @param {string} word */
  const examplesOf = (word) => bench.inputs.examples.filter(([each]) => each === word);
  const examples = () => words().flatMap(examplesOf);

  /** @param {Partial<Inputs>} inputs */
  function change(inputs, plays = false) {
    bench.set(inputs);
    if (inputs.trainingStrokes?.length === 0 && pad.strokes.size > 0) {
      pad.set(new Map());
    }
    showKeeping();
    if (bench.inputs.trainedOn === JSON.stringify(examples())) {
      const test = bench.inputs.trainingStrokes;
      bench.ask("lab-train", { examples: examples(), test }, (training) => showTrained(training, plays && !calm()));
    } else {
      showCollected();
    }
  }

  function showKeeping() {
    const strokes = bench.inputs.trainingStrokes;
    const buttons = words().map((word) => {
      const isFull = examplesOf(word).length >= mostExamples;
      const why =
        (isFull && message("train-full", { most: mostExamples })) || (!strokes.length && message("pad-empty"));
      const onclick = () => change({ examples: [...bench.inputs.examples, [word, strokes]], trainingStrokes: [] });
      return button("", { why, onclick, "data-key": `keep ${word}` }, message("train-keep", { word }));
    });
    fill(keeping, buttons);
  }

  function discardButton() {
    const why = !bench.inputs.examples.length && message("train-nothing-kept");
    return button("", { why, onclick: () => change({ examples: [] }) }, message("train-discard"));
  }

  function showCollected() {
    const isReady = words().length > 1 && words().every((word) => examplesOf(word).length >= fewestExamples);
    const train = () => change({ trainedOn: JSON.stringify(examples()), trainingStrokes: [] }, true);
    const rows = words().map((word) =>
      h(
        "li",
        h("b.fig-label", { dir: "auto" }, word),
        Array.from({ length: mostExamples }, (_, place) => {
          const strokes = examplesOf(word)[place]?.[1];
          const blank = h("span.lab-blank", { class: { "is-needed": place < fewestExamples } });
          return strokes ? lines(strokes, message("train-drawing-of", { word })) : blank;
        }),
      ),
    );
    bench.show(
      h("p.fig-headline", isReady ? message("train-ready") : message("train-needs-more")),
      h(".fig-room", h("ul.lab-examples", { style: { "--rows": rows.length } }, rows)),
      h(
        ".row",
        button(".main", { why: !isReady && message("train-needs-more"), onclick: train }, message("train-start")),
        discardButton(),
      ),
    );
  }

  /**
   * @param {Training} training
   * @param {boolean} plays
   */
  function showTrained(training, plays) {
    const { odds, losses } = training;
    const word = odds ? training.words[placeOfLargest(odds)] : "";
    bench.table = losses.map((loss, step) => ({ step, loss }));
    fill(
      bench.answer,
      h("p.fig-headline", { dir: "auto" }, odds ? message("train-calls-it", { word }) : message("train-test-it")),
      odds && oddsBars(training.words, odds),
      trainingView(training, examples(), plays),
      h(".lab-aside", h("p", message("train-note")), discardButton()),
    );
  }

  fill(
    bench.controls,
    h(".lab-picture", { "data-source": "draw" }, h(".lab-pad", pad.element)),
    h(
      ".lab-text",
      keeping,
      textField(bench, "words", message("train-words", { most: mostWords }), 2, () => change({})),
    ),
  );
  change({});
}
