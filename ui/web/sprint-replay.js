// After a sprint: each drawing beside the bot's confidence in it over time.

import { button, fill, h, listed, percent, sleep } from "./dom.js";
import { message } from "./messages.js";
import { lines } from "./pad.js";

const [WIDTH, HEIGHT, LEFT, TOP] = [200, 120, 42, 10];

function replay({ prompt, named, at, glances }, seconds) {
  const x = (ms) => LEFT + (WIDTH * ms) / (1000 * seconds);
  const y = (odds) => TOP + HEIGHT * (1 - odds);
  const label = (left, top, text, anchor) => h("text", { x: left, y: top, "text-anchor": anchor }, text);
  const [picture, dot, caption] = [h(""), h("circle", { r: 6 }), h("p.caption")];
  const odds = glances.map((glance) => percent(glance.confidence)).join(", ");
  const curve = h(
    "svg.curve",
    { viewBox: "0 0 256 156", role: "img", "aria-label": message("sprint-curve", { prompt, odds }) },
    h("path.axis", { d: `M${LEFT},${TOP}v${HEIGHT}h${WIDTH}` }),
    [label(LEFT - 5, y(1) + 8, percent(1), "end"), label(LEFT - 5, y(0), percent(0), "end"), label(x(0), 150, message("seconds-left", { seconds: 0 }), "start"), label(LEFT + WIDTH, 150, message("seconds-left", { seconds }), "end")],
    h("path.line", { d: `M${x(0)},${y(0)}${glances.map((glance) => `H${x(glance.at)}V${y(glance.confidence)}`).join("")}` }),
    dot,
  );

  function show(glance) {
    fill(picture, lines(glance.strokes, message("drawing-alt-yours", { prompt })));
    dot.setAttribute("cx", x(glance.at));
    dot.setAttribute("cy", y(glance.confidence));
    fill(caption, glance.guesses[0] ? message("sprint-best-guess", { prompt: glance.guesses[0][0], odds: glance.guesses[0][1] }) : message("sprint-nothing-drawn"));
  }

  async function play() {
    for (const glance of glances) (show(glance), await sleep(600));
  }

  const mistakes = [...new Set(glances.map((glance) => glance.guesses[0]?.[0]))].filter((name) => name && name !== prompt);
  if (glances.length) show(glances.at(-1));
  return h(
    "li.paper",
    h("h3", named ? message("sprint-named-in", { prompt, seconds: Math.round(at / 1000) }) : message("sprint-missed", { prompt })),
    h(".pair", picture, curve),
    caption,
    h("p", mistakes.length ? message("sprint-mistaken", { prompts: listed(mistakes.slice(-4)) }) : named && message("sprint-never-mistaken")),
    button(".small", { onclick: play, "aria-label": message("sprint-replay-of", { prompt }) }, message("sprint-replay")),
  );
}

export const replays = (drawings, seconds) => h("ul.replayed", drawings.map((drawing) => replay(drawing, seconds)));
