// The screen that the class watches. The teacher steps through the lesson here, or on the desk.

/** @import { Choice, Invitation, ProjectorView } from "../types.js" */

import { call } from "../calls.js";
import { button, face, fill, h, refill, tab } from "../dom.js";
import { languageSwitch } from "../language.js";
import { showHitch } from "../link.js";
import { message } from "../messages.js";
import { answerForm } from "./answering.js";
import { choicesKey, choicesView } from "./choices.js";
import { openInLab, showWhy } from "./closer-look.js";
import { back, commander, movingButtons, noLesson } from "./commands.js";
import { invitationView } from "./invitation.js";
import { follow } from "./news.js";
import { exhibit, headings, scoresView, toolView } from "./scene.js";
import { wallView } from "./wall.js";

const BY_HAND = "lesson by hand";
const MOST_NAMED = 24;

const [header, hitch, main, footer] = [
  h("header.lesson-header"),
  h(".lesson-hitch"),
  h("main.lesson-main"),
  h("footer.lesson-footer"),
];
const [top, middle] = [h(".lesson-top"), h(".lesson-middle")];
const [shown, gathered, entering] = [h(".lesson-part"), h(".lesson-part"), h(".lesson-part.lesson-entering")];
/** @type {ProjectorView | null} */
let current = null;
let entered = 0;

/**
 * Unless the teacher has said otherwise, a class is taken to have no phones until one joins.
 * @param {ProjectorView} view
 * @returns {boolean}
 */
function isByHand({ count }) {
  return tab.get(BY_HAND) ?? count.students === 0;
}

/**
 * A press on a choice counts one more hand, and the number can be typed too.
 * @param {ProjectorView} view
 * @param {Choice[]} choices
 */
function handCounter({ position, hands }, choices) {
  const fields = choices.map(({ label }, number) => {
    const attributes = { type: "number", min: 0, max: 999, placeholder: 0, value: hands[number] || null };
    const named = { "aria-label": message("lesson-hands-for", { choice: label }) };
    const field = /** @type {HTMLInputElement} */ (h("input.lesson-hands", { ...attributes, ...named }));
    field.addEventListener("input", () => count(number));
    return field;
  });

  /** @param {number} number */
  function count(number) {
    send({ do: "hands", position, number, hands: Math.trunc(fields[number].valueAsNumber || 0) });
  }

  /** @param {number} number */
  function choose(number) {
    fields[number].stepUp();
    count(number);
  }

  /** @param {number} number */
  const below = (number) => !choices[number].barred && h(".row", face("270B"), fields[number]);
  return choicesView(choices, { choose, below });
}

/**
 * @param {ProjectorView} view
 * @param {Invitation | null} invitation
 */
function shownPart(view, invitation) {
  const { scene } = view;
  const { choices, tool } = scene;
  if (tool) {
    return toolView(view, tool);
  }
  if (scene.invites) {
    return invitation ? invitationView(invitation) : h("p.lab-hint", message("lesson-no-classroom"));
  }
  if (!choices) {
    return exhibit(scene);
  }
  const voting = scene.asks && isByHand(view) ? handCounter(view, choices) : choicesView(choices);
  const beside = exhibit(scene);
  return beside ? h(".fig-row.lesson-beside", beside, voting) : [voting, choicesKey(choices, scene.model)];
}

/** @param {[string, string][]} crowd */
function crowdView(crowd) {
  const faces = crowd.map(([name, code]) => h("li", face(code, name), crowd.length <= MOST_NAMED && name));
  return crowd.length > 0 && h("ul.lesson-crowd", faces);
}

/** @param {ProjectorView} view */
function gatheredPart({ scene, wall, crowd, count, question }) {
  if (scene.invites) {
    return crowdView(crowd);
  }
  if (scene.hasWall) {
    return wallView(wall, (entry) => openInLab(entry, scene.quote ?? "", question));
  }
  const isMaking = scene.asks && scene.asks !== "choice";
  return isMaking && h("p.lab-hint.lesson-tally", h("b", count.made), message("lesson-sent-in", { count: count.made }));
}

/** @param {ProjectorView} view */
function enteringPart(view) {
  const { scene, question } = view;

  /** @param {boolean} isTaken */
  async function sent(isTaken) {
    entered += Number(isTaken);
    await update();
    return isTaken;
  }

  return [h("p", message("lesson-enter-here")), answerForm(question, scene, hitch, sent)];
}

/**
 * @param {ProjectorView} view
 * @param {Invitation | null} invitation
 */
function headerView({ step, steps, stepTitle, title, scene, ended }, invitation) {
  const { address = "", code = "" } = invitation ?? {};
  return [
    !ended && h("span", message("lesson-step-of", { step: step + 1, steps })),
    h("h1", { dir: "auto" }, ended ? title : stepTitle),
    invitation && !scene.invites && h("span", message("lesson-join-line", { address, code })),
  ];
}

/** @param {ProjectorView} view */
function statusLine({ count: { answered, students, waiting }, scene, paused }) {
  if (paused) {
    return message("lesson-phones-paused");
  }
  if (scene.hasWall && waiting > 0) {
    return message("lesson-waiting", { waiting });
  }
  if (students === 0) {
    return "";
  }
  return scene.asks ? message("lesson-answered", { answered, students }) : message("lesson-students", { students });
}

/** @param {ProjectorView} view */
function footerButtons(view) {
  const { why, asks } = view.scene;

  function turnHands() {
    tab.set(BY_HAND, !isByHand(view));
    update();
  }

  function turnFullScreen() {
    return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  }

  const hands = { onclick: turnHands, "aria-pressed": isByHand(view), "data-key": "hands" };
  return [
    why && button(".lesson-why", { onclick: () => showWhy(why) }, message("lesson-why")),
    asks && button("", hands, message("lesson-by-hand")),
    h("a.button", { href: "/desk", target: "desk" }, message("lesson-open-desk")),
    document.fullscreenEnabled && button("", { onclick: turnFullScreen }, message("lesson-full-screen")),
    movingButtons(view, send, view.count.students > 0),
  ];
}

const [status, buttons] = [h("p", { role: "status" }), h(".row")];

/**
 * @param {ProjectorView} view
 * @param {Invitation | null} invitation
 */
function show(view, invitation) {
  const { scene, position, question, paused, next } = view;
  const takesEntries = isByHand(view) && scene.asks && scene.asks !== "choice";
  if (position !== current?.position) {
    document.querySelector("dialog")?.close();
  }
  current = view;
  document.body.dataset.position = position;
  refill(header, [position, scene.invites, invitation], () => headerView(view, invitation));
  refill(top, scene, () => [headings(scene), scoresView(scene.scores)]);
  refill(shown, [position, scene, isByHand(view), scene.invites && invitation], () => shownPart(view, invitation));
  refill(gathered, [position, scene, view.wall, view.crowd, view.count.made], () => gatheredPart(view));
  refill(entering, [takesEntries, question, entered], () => takesEntries && enteringPart(view));
  refill(status, statusLine(view), () => statusLine(view));
  refill(buttons, [position, scene, paused, next, isByHand(view), view.count.students > 0], () => footerButtons(view));
  main.classList.toggle("felt", !scene.tool);
  main.classList.toggle("is-inviting", Boolean(scene.invites));
  if (!top.isConnected) {
    fill(main, top, fill(middle, entering, shown, gathered));
    fill(footer, status, buttons);
  }
}

async function refresh() {
  const answer = await call("projector");
  showHitch(hitch, answer);
  if (answer.lesson) {
    show(answer.lesson, answer.invitation ?? null);
  } else if (answer.lesson === null) {
    current = null;
    document.querySelector("dialog")?.close();
    main.classList.add("felt");
    refill(header, null, () => null);
    fill(main, noLesson());
    fill(footer);
  }
}

/**
 * A presenter's clicker sends Page Down and Page Up, or the arrows.
 * @param {KeyboardEvent} event
 */
function stepByKey(event) {
  const { key, target } = event;
  const isPaging = key === "PageDown" || key === "PageUp";
  const isTyping = target instanceof Element && target.matches("input, textarea, select");
  const isForUs = (isPaging || !isTyping) && !event.repeat && !event.altKey && !event.metaKey;
  if (!current || !isForUs || !(isPaging || key === "ArrowRight" || key === "ArrowLeft")) {
    return;
  }
  const open = document.querySelector("dialog");
  event.preventDefault();
  if (open) {
    open.close();
  } else if (key === "PageDown" || key === "ArrowRight") {
    /** @type {HTMLElement | null} */ (buttons.querySelector("[data-key=next]"))?.click();
  } else if (current.step > 0 || current.ended) {
    send(back(current));
  }
}

const head = h(".lesson-head", header, languageSwitch());
document.body.append(h(".lesson-screen.lesson-projector.large-type", head, hitch, main, footer));
addEventListener("keydown", stepByKey);
const update = follow(refresh);
const send = commander(hitch, update);
