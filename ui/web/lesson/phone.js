// A student's screen, which follows the teacher's.

/** @import { Choice, OwnAnswer, PhoneView } from "../types.js" */

import { call } from "../calls.js";
import { button, face, fill, h, quoted, refill, tab, toast } from "../dom.js";
import { languageSwitch } from "../language.js";
import { showHitch } from "../link.js";
import { message } from "../messages.js";
import { lines } from "../pad.js";
import { answerForm, sendAnswer } from "./answering.js";
import { choicesKey, choicesView } from "./choices.js";
import { follow } from "./news.js";
import { exhibit, headings, scoresView, toolView } from "./scene.js";

const [header, hitch, main] = [h("header.lesson-header"), h(".lesson-hitch"), h("main.lesson-main")];
const [top, body] = [h(".lesson-top"), h(".lesson-part")];
let hasAnswered = false;

/**
 * @param {string} text
 * @param {string} code A face.
 * @param {boolean} [leadsHome]
 */
function notice(text, code, leadsHome = false) {
  const home = leadsHome && h("a.button.main", { href: "/" }, message("lesson-go-play"));
  return h(".lesson-notice", face(code), h("p", { role: "status" }, text), home);
}

/**
 * A press chooses, and a second button sends, as a vote cannot be taken back.
 * @param {string} question
 * @param {Choice[]} choices
 */
function ballot(question, choices) {
  const form = h(".lesson-part");

  /** @param {number} choice */
  async function vote(choice) {
    const refusal = await sendAnswer(question, { choice }, hitch);
    await update();
    if (refusal && !hasAnswered) {
      toast(refusal);
    }
  }

  /** @param {number | null} chosen */
  function show(chosen) {
    tab.set(question, chosen);
    const voting = { why: chosen === null && message("lesson-choose-first"), onclick: () => vote(chosen ?? 0) };
    fill(form, choicesView(choices, { choose: show, chosen }), button(".main", voting, message("lesson-vote")));
  }

  show(tab.get(question));
  return form;
}

/** @param {OwnAnswer} own */
function sentView({ strokes, text, result }) {
  const made = strokes
    ? h(".fig-room", h(".fig-fitted.is-square", lines(strokes, message("lab-your-drawing"))))
    : quoted(text);
  return h(
    ".lesson-part.lesson-sent",
    made,
    result && h("p", { dir: "auto" }, result),
    h("p.lesson-own", { role: "status" }, message("lesson-sent")),
  );
}

/** @param {PhoneView} view */
function bodyOf(view) {
  const { scene, question, own, ended } = view;
  const { choices, asks, tool } = scene;
  if (tool?.onPhones) {
    return toolView(view, tool);
  }
  if (ended || scene.invites) {
    return notice(message("lesson-you-are", { name: view.name }), view.face, ended);
  }
  if (choices && asks && !own) {
    return [exhibit(scene), ballot(question, choices)];
  }
  if (choices) {
    return [
      own && h("p.lesson-own", { role: "status" }, own.result || message("lesson-voted")),
      exhibit(scene),
      choicesView(choices, { chosen: own?.choice }),
      choicesKey(choices, scene.model),
    ];
  }
  if (own) {
    return sentView(own);
  }
  if (asks) {
    return [exhibit(scene), answerForm(question, scene, hitch, () => update().then(() => hasAnswered))];
  }
  return exhibit(scene) || notice(message("lesson-look-up"), "1F440");
}

/** @param {PhoneView} view */
function show(view) {
  const { scene, question, own, step, steps, paused } = view;
  hasAnswered = own !== null;
  document.body.dataset.position = view.position;
  refill(header, [view.name, step, view.ended], () => [
    face(view.face),
    h("b", view.name),
    !view.ended && h("span", message("lesson-step-of", { step: step + 1, steps })),
  ]);
  const lead = (!own && scene.late) || scene.lead;
  refill(top, [scene, lead], () => [headings({ ...scene, lead }), scoresView(scene.scores)]);
  // A pad or a half-typed sentence stays as it is while the teacher goes on to the wall.
  const isMaking = scene.asks && scene.asks !== "choice";
  refill(body, [view.name, question, own, isMaking || [scene, view.position]], () => bodyOf(view));
  main.classList.toggle("felt", paused || !scene.tool?.onPhones);
  if (paused || !body.isConnected) {
    fill(main, paused ? notice(message("lesson-is-paused"), "270B") : [top, body]);
  }
}

async function refresh() {
  const answer = await call("phone");
  showHitch(hitch, answer);
  if (answer.lesson) {
    show(answer.lesson);
  } else if (answer.lesson === null) {
    hasAnswered = false;
    main.classList.add("felt");
    refill(header, null, () => null);
    fill(main, notice(answer.keptOut ?? message("lesson-none"), "1F430", !answer.keptOut));
  }
}

document.body.append(
  h(".lesson-screen.lesson-phone.large-type", h(".lesson-head", header, languageSwitch()), hitch, main),
);
const update = follow(refresh);
