// Compare: two models on one input.

/** @import { Comparison } from "../types.js" */
/** @import { Workbench } from "./workbench.js" */

import { fill, h } from "../dom.js";
import { oddsBars } from "../figures/bars.js";
import { placeOfLargest } from "../figures/maths.js";
import { message } from "../messages.js";
import { offerPictureAndPhrases } from "./fields.js";

/** @param {Workbench} bench */
export function mount(bench) {
  /** @param {Comparison} comparison */
  function show({ phrases, opinions }) {
    bench.table = opinions.flatMap(({ model, odds }) =>
      phrases.map((phrase, place) => ({ model, phrase, odds: odds[place] })),
    );
    const views = opinions.map(({ model, odds }) => {
      const phrase = phrases[placeOfLargest(odds)];
      const headline = h("p.fig-headline", { dir: "auto" }, message("compare-picks", { model, phrase }));
      return h(".lab-centred", headline, oddsBars(phrases, odds));
    });
    fill(bench.answer, views, h("p", message("compare-note")));
  }

  offerPictureAndPhrases(bench, (asked) => bench.ask("lab-compare", asked, show));
}
