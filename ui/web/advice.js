// The coach's advice on a clue: at the table, and in Practice.

/** @import { Child } from "./dom.js" */
/** @import { Advice, ShownForecast, ShownSuggestion } from "./types.js" */

import { cardImage } from "./cards.js";
import { button, h, meter, percent, quoted } from "./dom.js";
import { message } from "./messages.js";

/**
 * @param {string} title
 * @param {ShownForecast} forecast
 * @param {string} verdict
 * @returns {HTMLElement}
 */
function forecastView(title, forecast, verdict) {
  /** @type {(label: string, share: number) => HTMLElement} */
  const odds = (label, share) => h("span", `${label} ${percent(share)}`, meter(share));
  return h(
    ".forecast",
    h("small", title),
    h("b", verdict),
    h(
      ".odds",
      odds(message("advice-none"), forecast.none),
      odds(message("advice-some"), forecast.some),
      odds(message("advice-all"), forecast.all),
    ),
  );
}

/**
 * @param {ShownSuggestion[]} suggestions
 * @param {(suggestion: ShownSuggestion) => void} [take] Makes each one a button.
 * @returns {HTMLElement}
 */
export function suggestionList(suggestions, take) {
  const items = suggestions.map((suggestion) => {
    const content = [quoted(suggestion.clue), h("small", message("advice-some-find", { odds: suggestion.some }))];
    return h("li", take ? button(".small", { onclick: () => take(suggestion) }, content) : content);
  });
  return h("ul.suggestions", items);
}

/**
 * @param {Advice} advice
 * @param {(suggestion: ShownSuggestion) => void} take
 * @returns {Child}
 */
export function adviceView(advice, take) {
  const { notice, forecast, verdict = "", people, peopleVerdict = "", note, decoys = [], better = [] } = advice;
  return [
    notice && h("p.warning", { role: "status" }, notice),
    forecast &&
      people &&
      h(
        ".advice",
        forecastView(message("advice-bots"), forecast, verdict),
        forecastView(message("advice-people"), people, peopleVerdict),
        h("span.decoys", message("advice-decoys"), decoys.map(cardImage)),
        better.length > 0 &&
          h(".better", h("span", note && `${note} `, message("advice-try")), suggestionList(better, take)),
      ),
  ];
}
