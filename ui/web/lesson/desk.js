// The teacher's own screen, which is not projected: the notes, the class, and the answers that wait to be let through.

/** @import { Attendee, DeskView, Entry } from "../types.js" */

import { call } from "../calls.js";
import { askFirst, button, face, fill, h, refill } from "../dom.js";
import { toolTitle } from "../lab/tools.js";
import { languageSwitch } from "../language.js";
import { showHitch } from "../link.js";
import { message } from "../messages.js";
import { lines } from "../pad.js";
import { commander, movingButtons, noLesson } from "./commands.js";
import { follow } from "./news.js";

const [hitch, main, moving, reminder] = [h(".lesson-hitch"), h("main.desk"), h(".desk-moving"), h("p")];
const [notes, answers, roster, tools, outline] = [0, 1, 2, 3, 4].map(() => h("section.paper"));
const [answersHead, answersList] = [h(".row.between"), h("ul.desk-entries")];
/** @type {Map<number, HTMLElement>} Each answer keeps its element, so that a new one cannot take a press away. */
const entryElements = new Map();

/**
 * @param {string} title
 * @param {string} text
 * @param {() => unknown} act
 */
function confirmThen(title, text, act) {
  askFirst({ title, text, yes: message("shelf-yes"), no: message("shelf-no") }, act);
}

/** @param {DeskView} view */
function notesView({ stepTitle, step, steps, outline, notes, scene, position, ended }) {
  const minutes = outline[step][1];
  const again = () =>
    confirmThen(message("desk-again"), message("desk-again-warning"), () => send({ do: "again", position }));
  const onScreen = [scene.lead, scene.quote && message("quoted", { text: scene.quote }), scene.verdict]
    .filter(Boolean)
    .join(" ");
  return [
    h(
      "small",
      message("lesson-step-of", { step: step + 1, steps }),
      minutes > 0 && ` \u00b7 ${message("teach-minutes", { minutes })}`,
    ),
    h("h1", { dir: "auto" }, ended ? message("lesson-over") : stepTitle),
    !ended && notes.split("\n").map((paragraph) => h("p.desk-notes", { dir: "auto" }, paragraph)),
    !ended && onScreen && h("p.desk-on-screen", { dir: "auto" }, h("b", message("desk-on-screen")), " ", onScreen),
    !ended && h(".row", button(".small", { onclick: again }, message("desk-again"))),
  ];
}

/** @param {Entry} entry */
function entryView({ id, name, face: code, text, strokes, result, shown }) {
  /**
   * @param {"show" | "hide"} verb
   * @param {string} label
   */
  function deciding(verb, label) {
    const attributes = { "aria-pressed": shown === (verb === "show"), "data-key": `${verb} ${id}` };
    return button(".small", { ...attributes, onclick: () => send({ do: verb, answers: [id] }) }, label);
  }

  return [
    h("span.who", face(code), name),
    strokes ? lines(strokes, message("lesson-drawing-by", { name, result })) : h("p", { dir: "auto" }, text),
    !strokes && result && h("small", { dir: "auto" }, result),
    h(".row", deciding("show", message("desk-show")), deciding("hide", message("desk-hide"))),
  ];
}

/** @param {DeskView} view */
function showEntries({ entries, scene, question }) {
  const waiting = entries.filter(({ shown }) => shown === null).map(({ id }) => id);
  answers.hidden = !question || (scene.asks === "choice" && entries.length === 0) || Boolean(scene.tool);
  for (const [id, element] of entryElements) {
    if (!entries.some((entry) => entry.id === id)) {
      element.remove();
      entryElements.delete(id);
    }
  }
  for (const entry of entries) {
    const element = entryElements.get(entry.id) ?? answersList.appendChild(h("li"));
    entryElements.set(entry.id, element);
    element.dataset.shown = `${entry.shown}`;
    refill(element, entry, () => entryView(entry));
  }
  const showingAll = {
    why: waiting.length === 0 && message("desk-none-waiting"),
    onclick: () => send({ do: "show", answers: waiting }),
    "data-key": "show all",
  };
  refill(answersHead, waiting, () => [
    h("h2", message("desk-answers", { waiting: waiting.length })),
    button("", showingAll, message("desk-show-all")),
  ]);
}

/** @param {Attendee} student */
function studentView({ number, name, face: code, answered, away, removed }) {
  const remove = () => send({ do: "remove", number });
  const onclick = removed
    ? () =>
        confirmThen(message("desk-readmit", { name }), message("desk-readmit-note"), () =>
          send({ do: "readmit", number }),
        )
    : () => confirmThen(message("desk-remove", { name }), message("desk-remove-warning"), remove);
  const state = (removed && "removed") || (answered && "answered") || (away && "away") || "here";
  const attributes = { onclick, "data-state": state, "data-key": `student ${number}` };
  return h("li", button(".small", attributes, face(code), message("desk-student", { name, state })));
}

/** @param {DeskView} view */
function rosterView({ roster, count: { students, answered }, locked, question }) {
  const locking = { onclick: () => send({ do: locked ? "unlock" : "lock" }), "data-key": "lock" };
  return [
    h("h2", question ? message("lesson-answered", { answered, students }) : message("lesson-students", { students })),
    h("ul.desk-roster", roster.map(studentView)),
    roster.length > 0 && h("small", message("desk-roster-note")),
    h(".row", button(".small", locking, locked ? message("desk-unlock") : message("desk-lock"))),
  ];
}

/** @param {DeskView} view */
function toolsView({ tools, sentTo }) {
  const sending = tools.map((tool) =>
    button(".small", { "aria-pressed": tool === sentTo, onclick: () => send({ do: "tool", tool }) }, toolTitle(tool)),
  );
  const recalling =
    sentTo && button(".main", { onclick: () => send({ do: "tool", tool: "" }) }, message("lesson-return"));
  return [h("h2", message("desk-send-to")), h(".row", sending, recalling)];
}

/** @param {DeskView} view */
function outlineView({ outline, step, position, title, ended }) {
  const steps = outline.map(([stepTitle], number) => {
    const attributes = { "aria-pressed": number === step, onclick: () => send({ do: "go to", position, number }) };
    return h("li", button(".small", { ...attributes, dir: "auto" }, `${number + 1}. ${stepTitle}`));
  });
  const end = () => confirmThen(message("desk-end"), message("desk-end-note"), () => send({ do: "end" }));
  return [
    h("h2", { dir: "auto" }, title),
    h("ol.desk-outline", steps),
    h(
      ".row",
      h("a.button.small", { href: "/projector", target: "projector" }, message("teach-projector")),
      !ended && button(".small", { onclick: end }, message("desk-end")),
    ),
  ];
}

/** @param {DeskView} view */
function show(view) {
  const { position, paused, next, scene, sentTo, trouble } = view;
  document.body.dataset.position = position;
  const { waiting } = view.count;
  refill(moving, [position, paused, next], () => movingButtons(view, send, true));
  refill(reminder, waiting, () => waiting > 0 && h("a", { href: "#answers" }, message("desk-waiting", { waiting })));
  refill(notes, [position, scene], () => notesView(view));
  refill(roster, [view.roster, view.count, view.locked, view.question], () => rosterView(view));
  refill(tools, [sentTo], () => toolsView(view));
  refill(outline, position, () => outlineView(view));
  showEntries(view);
  showHitch(hitch, { error: trouble ?? undefined });
  if (!notes.isConnected) {
    fill(answers, answersHead, h("small", message("desk-answers-note")), answersList);
    fill(
      main,
      h(".desk-controls", moving, reminder),
      h(".desk-column", notes, answers),
      h(".desk-column", roster, tools, outline),
    );
  }
}

async function refresh() {
  const answer = await call("desk");
  if (answer.lesson) {
    show(answer.lesson);
    return;
  }
  showHitch(hitch, answer);
  if (answer.lesson === null) {
    fill(main, noLesson());
  }
}

answers.id = "answers";
document.body.append(hitch, main, h("footer.row.desk-foot", languageSwitch()));
const update = follow(refresh);
const send = commander(hitch, update);
