// The sketch sprint: six prompts against the clock while the bot guesses aloud, then a replay of each.

import { button, face, fill, h, meter, percent, sleep } from "./dom.js";
import { call, patiently, showHitch } from "./link.js";
import { message } from "./messages.js";
import { Pad } from "./pad.js";
import { replays } from "./sprint-replay.js";

const QUILL = "1F989";
const TICK = 200;

function guessList(guesses, prompt) {
  return h("ol.guesses", guesses.map(([name, odds]) => h("li", { class: { right: name === prompt } }, h("span", name), meter(odds), h("b", percent(odds)))));
}

/** Resolves to the glances at one drawing, each with its time and strokes. */
async function drawOne(root, hitch, prompt, number, total, seconds) {
  const [says, guesses, clock] = [h("span", message("sprint-watching")), h(""), h("span.clock", { role: "timer" })];
  const glances = [];
  let [spent, asked, done] = [0, 0, false];
  const strokes = () => [...pad.strokes.values()];
  const pad = new Pad("Your drawing board", async () => {
    const [turn, at, drawn] = [++asked, spent, strokes()];
    const glance = await call("glance", { prompt, strokes: drawn });
    showHitch(hitch, glance);
    if (!glance.guesses || done) return;
    glances.push({ ...glance, turn, at, strokes: drawn });
    if (turn !== asked) return;
    const [best] = glance.guesses;
    fill(says, glance.named ? message("sprint-named", { prompt }) : best ? message("sprint-guess", { prompt: best[0] }) : message("sprint-watching"));
    fill(guesses, guessList(glance.guesses, prompt));
    guesses.dataset.strokes = drawn.length;
    done = glance.named;
  });
  pad.element.prepend(h("p.secret", h("span", `${number} of ${total}`), h("strong", prompt), clock));
  const pass = button("", { onclick: () => (spent = Infinity), "data-key": "go" }, "Next prompt");
  fill(root, h("section.felt.sprinting", pad.element, h("", h("p.speech", { role: "status" }, face(QUILL), says), guesses, h(".row", pass))));
  while (!done && spent < 1000 * seconds && root.isConnected) {
    fill(clock, `${Math.ceil(seconds - spent / 1000)} s`);
    await sleep(TICK);
    if (!document.hidden) spent += TICK;
  }
  spent = Math.min(spent, 1000 * seconds);
  glances.sort((one, other) => one.turn - other.turn);
  if (!done) pad.lift();
  pad.lock(message("pad-done"));
  const final = done ? glances.findLast((glance) => glance.named).strokes : strokes();
  if (done) await sleep(1100);
  done = true;
  if (!root.isConnected) return null;
  const last = await patiently("glance", { prompt, strokes: final, final: true }, hitch);
  const at = glances.findLast((glance) => glance.named)?.at ?? spent;
  return { prompt, named: last.named, at, glances: [...glances, ...(last.guesses ? [{ ...last, at, strokes: final }] : [])] };
}

export function mount(root) {
  const [hitch, stage] = [h(".afloat"), h("")];
  const ask = (...content) => new Promise((done) => {
    const go = button(".main", { onclick: done, "data-key": "go" }, content.pop());
    fill(stage, h("section.felt.ready", content, h(".row", go)));
    if (stage.used) go.focus({ preventScroll: true });
    stage.used = true;
  });

  async function sprint() {
    const { prompts, seconds, model } = await patiently("sprint", {}, hitch);
    const drawings = [];
    for (const [place, [prompt, back]] of (prompts ?? []).entries()) {
      await ask(h("p", `Drawing ${place + 1} of ${prompts.length}. You have ${seconds} seconds to draw`), h("h2", prompt), back && h("p", "This one is back because it was missed before."), "Go");
      drawings.push(await drawOne(stage, hitch, prompt, place + 1, prompts.length, seconds));
      if (!root.isConnected) return;
    }
    const heading = h("h2", `${model} named ${drawings.filter((drawing) => drawing.named).length} of ${drawings.length}`);
    fill(stage, h("section.felt", h(".row.between", heading, button(".main", { onclick: sprint }, "Sprint again")), replays(drawings, seconds)));
  }

  fill(root, hitch, stage);
  ask(face(QUILL), h("h2", "Sketch sprint"), h("p", "Six prompts, 20 seconds each. Quill guesses aloud after every stroke."), "Start the sprint").then(sprint);
}
