// After a sprint: each drawing beside the bot's confidence in it over time.

import { button, fill, h, listed, percent, sleep } from "./dom.js";
import { lines } from "./pad.js";

const [WIDTH, HEIGHT, LEFT, TOP] = [200, 120, 42, 10];

function replay({ prompt, named, at, glances }, seconds) {
  const x = (ms) => LEFT + (WIDTH * ms) / (1000 * seconds);
  const y = (odds) => TOP + HEIGHT * (1 - odds);
  const label = (left, top, text, anchor) => h("text", { x: left, y: top, "text-anchor": anchor }, text);
  const [picture, dot, caption] = [h(""), h("circle", { r: 6 }), h("p.caption")];
  const curve = h(
    "svg.curve",
    { viewBox: "0 0 256 156", role: "img", "aria-label": `Confidence in ${prompt}: ${glances.map((glance) => percent(glance.confidence)).join(", ")}` },
    h("path.axis", { d: `M${LEFT},${TOP}v${HEIGHT}h${WIDTH}` }),
    [label(LEFT - 5, y(1) + 8, "100%", "end"), label(LEFT - 5, y(0), "0%", "end"), label(x(0), 150, "0 s", "start"), label(LEFT + WIDTH, 150, `${seconds} s`, "end")],
    h("path.line", { d: `M${x(0)},${y(0)}${glances.map((glance) => `H${x(glance.at)}V${y(glance.confidence)}`).join("")}` }),
    dot,
  );

  function show(glance) {
    fill(picture, lines(glance.strokes, `Your drawing of ${prompt}`));
    dot.setAttribute("cx", x(glance.at));
    dot.setAttribute("cy", y(glance.confidence));
    fill(caption, glance.guesses[0] ? `Best guess here: ${glance.guesses[0][0]} (${percent(glance.guesses[0][1])})` : "Nothing was drawn.");
  }

  async function play() {
    for (const glance of glances) (show(glance), await sleep(600));
  }

  const mistakes = [...new Set(glances.map((glance) => glance.guesses[0]?.[0]))].filter((name) => name && name !== prompt);
  if (glances.length) show(glances.at(-1));
  return h(
    "li.paper",
    h("h3", named ? `\u2713 ${prompt}, in ${(at / 1000).toFixed(0)} s` : `\u2717 ${prompt}, missed`),
    h(".pair", picture, curve),
    caption,
    h("p", mistakes.length ? `Mistaken for ${listed(mistakes.slice(-4))}.` : named && "Never mistaken for anything else."),
    button(".small", { onclick: play, "aria-label": `Replay ${prompt}` }, "Replay"),
  );
}

export const replays = (drawings, seconds) => h("ul.replayed", drawings.map((drawing) => replay(drawing, seconds)));
