// Where it looks: the parts of a picture, the words and the strokes that a match rests on.

/** @import { Look } from "../types.js" */
/** @import { Workbench } from "./workbench.js" */

import { fill, h } from "../dom.js";
import { cosineBars } from "../figures/bars.js";
import { placeOfLargest } from "../figures/maths.js";
import { twoPlaces } from "../figures/numbers.js";
import { LEAST_DROP, spotlight, standsOut } from "../figures/pixels.js";
import { message } from "../messages.js";
import { lines } from "../pad.js";
import { chosenPicture, pictureField, textField } from "./fields.js";

/** @param {Look} look */
function litPicture({ picture, parts, cosine }) {
  const drop = Math.max(0, ...parts.flat());
  return h(
    ".lab-pair",
    spotlight(picture, message("looks-lit-alt"), parts),
    h("p", message("looks-falls", { cosine: twoPlaces(cosine), drop: twoPlaces(drop) })),
  );
}

/** @param {Look} look */
function weightedStrokes({ strokes }) {
  const most = Math.max(2 * LEAST_DROP, ...strokes.map(([, drop]) => drop));
  const drawing = lines(
    strokes.map(([points]) => points),
    message("looks-strokes-alt"),
  );
  for (const [place, path] of [...drawing.querySelectorAll("path")].entries()) {
    const weight = Math.max(0, strokes[place][1] / most);
    path.style.stroke = `rgb(${150 + 50 * weight} ${150 - 120 * weight} ${160 - 130 * weight})`;
    path.style.strokeWidth = `${6 + 26 * weight}`;
  }
  const caption = strokes.some(([, drop]) => drop > LEAST_DROP)
    ? message("looks-strokes")
    : message("looks-no-strokes");
  return h(".lab-pair", h(".fig-room", h(".fig-fitted.is-square", drawing)), h("p", caption));
}

/** @param {Look} look */
function weightedWords({ words }) {
  const [texts, drops] = [words.map(([word]) => word), words.map(([, drop]) => drop)];
  const word = texts[placeOfLargest(drops)];
  return h(".lab-words", h("p", { dir: "auto" }, message("looks-words", { word })), cosineBars(texts, drops));
}

/** @param {Workbench} bench */
export function mount(bench) {
  /** @param {Look} look */
  function show(look) {
    bench.table = [
      ...look.parts.flatMap((drops, row) =>
        drops.map((drop, column) => ({ without: message("looks-cell", { row: row + 1, column: column + 1 }), drop })),
      ),
      ...look.words.map(([word, drop]) => ({ without: word, drop })),
      ...look.strokes.map(([, drop], place) => ({ without: message("looks-stroke", { stroke: place + 1 }), drop })),
    ];
    const strokes = look.strokes.length > 0 && weightedStrokes(look);
    const words = look.words.length > 0 && weightedWords(look);
    fill(
      bench.answer,
      h("p.fig-headline", standsOut(look.parts) ? message("looks-lit") : message("looks-nothing-helps")),
      h(".fig-row", litPicture(look), strokes || words),
      strokes && words,
    );
  }

  function update() {
    const [picture, phrase] = [chosenPicture(bench), bench.inputs.phrase.trim()];
    if (picture && phrase) {
      bench.ask("lab-look", { picture, phrase }, show);
    } else {
      bench.hint(message("lab-needs-picture-and-phrase"));
    }
  }

  fill(bench.controls, pictureField(bench, update), textField(bench, "phrase", message("looks-phrase"), 1, update));
  bench.answer.append(h("p.lab-hint", message("lab-covering")));
  update();
}
