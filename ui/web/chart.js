// A small line chart.

import { h, numeral } from "./dom.js";

/**
 * @typedef {object} Series
 * @property {[number, number][]} points
 * @property {string} [colour]
 * @property {boolean} [isFaint]
 */
/**
 * @typedef {object} Axes
 * @property {[number, number]} x
 * @property {[number, number]} y
 * @property {[string, string]} [xLabels] For the two ends.
 * @property {(value: number) => string} [yLabel]
 * @property {number} [height]
 * @property {[number, number]} [mark] A point to put a dot on.
 */

const WIDTH = 400;
const MARGIN = { left: 44, right: 12, top: 12, bottom: 24 };

/**
 * @param {number} value
 * @param {[number, number]} domain
 * @returns {number} From 0 to 1.
 */
function along(value, [low, high]) {
  return high === low ? 0.5 : (value - low) / (high - low);
}

/**
 * @param {string} label What the chart shows, for those who cannot see it.
 * @param {Series[]} series
 * @param {Axes} axes
 * @returns {HTMLElement}
 */
export function lineChart(label, series, axes) {
  const { height = 190, yLabel = numeral } = axes;
  const bottom = height - (axes.xLabels ? MARGIN.bottom : MARGIN.top);
  const right = WIDTH - MARGIN.right;
  /** @param {[number, number]} point */
  const place = ([x, y]) => [
    MARGIN.left + (right - MARGIN.left) * along(x, axes.x),
    bottom - (bottom - MARGIN.top) * along(y, axes.y),
  ];
  /** @type {(x: number, y: number, words: string, anchor: string) => HTMLElement} */
  const text = (x, y, words, anchor) => h("text", { x, y, "text-anchor": anchor }, words);
  const paths = series.map(({ points, colour, isFaint }) =>
    h("path.line", {
      d: `M${points.map(place).join("L")}l0.01,0`,
      class: { faint: isFaint },
      style: colour ? { stroke: colour } : {},
    }),
  );
  const [markX, markY] = axes.mark ? place(axes.mark) : [];
  return h(
    "svg.chart",
    { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": label },
    h("path.axis", { d: `M${MARGIN.left},${MARGIN.top}V${bottom}H${right}` }),
    text(MARGIN.left - 6, MARGIN.top + 6, yLabel(axes.y[1]), "end"),
    text(MARGIN.left - 6, bottom + 3, yLabel(axes.y[0]), "end"),
    axes.xLabels && [
      text(MARGIN.left, height - 5, axes.xLabels[0], "start"),
      text(right, height - 5, axes.xLabels[1], "end"),
    ],
    paths,
    axes.mark && h("circle", { cx: markX, cy: markY, r: 6 }),
  );
}
