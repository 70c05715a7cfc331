// Keeps the score for people playing with the real box. The server's engine does the scoring.

import { askFirst, button, chips, clearToast, fill, h, listed, numeral, signed, toast } from "./dom.js";
import { GAMES } from "./games.js";
import { call } from "./link.js";
import { message } from "./messages.js";
import { Incomplete } from "./score-rounds.js";
import { freshSheet, SheetStore, STORE } from "./score-sheet.js";
import { ordinal, roundForm } from "./scorekeeper-forms.js";

const KEPT_GAMES = Object.entries(GAMES).filter(([, game]) => game.sheet);
const NEW_GAME = { title: message("keeper-new-question"), text: message("keeper-new-warning"), yes: message("keeper-new-yes"), no: message("keeper-new-no") };

const worded = ({ id, parameters }) => message(id, { ...parameters, ordinal: ordinal(parameters?.place ?? 1) });

export function scorekeeper() {
  const root = h("section.paper.keeper");
  const store = new SheetStore(() => localStorage, Object.fromEntries(KEPT_GAMES.map(([name, game]) => [name, game.sheet])));
  let sheet, standing, scoring;
  let shown = 0;

  const askStanding = ({ game, names, laps, rounds }) => call("standing", { game, players: names.length, laps, points: rounds.map((round) => round.points) });

  /** The engine says whether the game is over. While it cannot be asked, the sheet shows without that. */
  async function show() {
    const [turn, stored] = [++shown, store.read()];
    const answer = stored.names && (await askStanding(stored));
    if (turn !== shown) return;
    [sheet, standing] = [{ ...stored, entries: store.read().entries }, answer];
    fill(root, h("h1", message("keeper-title")), store.trouble && h("p.hitch.bad", message(store.trouble)), sheet.names ? playing() : seating());
  }

  function change(changes, from = sheet) {
    if (!store.change(from, changes)) toast(message("score-sheet-outdated"));
    return show();
  }

  /** For what is typed or picked, which is on the screen already. */
  function note(changes) {
    if (store.change(sheet, changes)) Object.assign(sheet, changes);
  }

  function seat() {
    const names = sheet.typed.split(/[\n,;\uff0c\u3001]/).map((name) => name.trim()).filter(Boolean);
    const { seats, seatsInWords, title } = GAMES[sheet.game];
    if (!seats.includes(names.length)) return toast(message("score-wrong-players", { game: title, seats: seatsInWords, named: names.length }));
    if (new Set(names.map((name) => name.toLowerCase())).size < names.length) return toast(message("score-add-initial"));
    clearToast();
    change({ names });
  }

  const seating = () => [
    chips(message("keeper-game"), KEPT_GAMES.map(([name, game]) => [name, game.title]), sheet.game, (game) => change({ game })),
    GAMES[sheet.game].options.filter(({ name }) => name === "laps").map(({ legend, choices }) => chips(legend, choices, sheet.laps, (laps) => change({ laps }))),
    h("label.field", message(GAMES[sheet.game].sheet.form === "teams" ? "keeper-names-teams" : "keeper-names"), h("textarea", { rows: 6, "data-key": "names", oninput: (event) => note({ typed: event.target.value }) }, sheet.typed)),
    h(".row", button(".main", { onclick: seat }, message("keeper-start"))),
  ];

  function totals() {
    const sides = Object.keys(sheet.rounds[0].points);
    const total = (side) => sheet.rounds.reduce((sum, round) => sum + round.points[side], 0);
    const reasons = (side) => sheet.rounds.at(-1).reasons.filter((reason) => reason.who === side).map((reason) => `${signed(reason.points)} ${reason.why}`).reduce((first, second) => (first ? message("two-clauses", { first, second }) : second), "");
    const row = (side) => h("tr", h("th", { scope: "row" }, side), h("td", h("b", numeral(total(side)))), sheet.rounds.map((round) => h("td", signed(round.points[side]))));
    const heading = ({ entries }, round) => [round + 1, entries?.tokens === "gentle" && h("small", " ", message("keeper-gentle"))];
    const heads = [message("keeper-player"), message("sheet-total"), ...sheet.rounds.map(heading)].map((text) => h("th", { scope: "col" }, text));
    return [
      h(".scrolls", { tabindex: 0, role: "group", "aria-label": message("keeper-scores") }, h("table.sheet.totals", h("thead", h("tr", heads)), h("tbody", sides.map(row)))),
      sheet.rounds.some((round) => round.entries?.tokens === "gentle") && h("p", message("keeper-gentle-note")),
      h("section", h("h3", message("keeper-points-in", { round: sheet.rounds.length })), h("ul.notes", sides.map((side) => h("li", h("b", message("speaker", { name: side }), " "), reasons(side) || message("keeper-nothing"))))),
    ];
  }

  async function score(form, problem) {
    const complain = (text) => fill(problem, h("p.hitch.bad", { role: "alert" }, text));
    const [from, entries] = [sheet, form.entries()];
    let round;
    try {
      round = form.read();
    } catch (error) {
      if (error instanceof Incomplete) return complain(worded(error.question));
      throw error;
    }
    if (standing.error && (await askStanding(from)).winners) return show();
    const { points, reasons, error, offline } = await call("score", round);
    if (error) return complain(offline ? message("score-offline", { cause: error }) : error);
    await change({ rounds: [...from.rounds, { points, reasons, entries }], entries: entries.tokens ? { tokens: entries.tokens } : {} }, from);
    root.scrollIntoView();
  }

  function nextRound() {
    const form = roundForm(sheet.game, sheet.names, sheet.rounds.length, sheet.entries);
    const problem = h("");
    form.element.addEventListener("change", () => note({ entries: form.entries() }));
    const scoreOnce = () => (scoring ??= score(form, problem).finally(() => (scoring = null)));
    const heading = h("h2", message("keeper-round", { game: GAMES[sheet.game].title, round: sheet.rounds.length + 1, rounds: standing.rounds ?? 0 }));
    return [[heading, form.element, problem], button(".main", { onclick: scoreOnce, "data-key": "score" }, message("keeper-score"))];
  }

  function ended() {
    const { winners, mayAddLap } = standing;
    const result = h("p.hitch", { role: "status" }, message("keeper-winners", { count: winners.length, names: listed(winners) }));
    return [result, mayAddLap && button("", { onclick: () => change({ laps: sheet.laps + 1 }) }, message("keeper-another-lap"))];
  }

  function playing() {
    const from = sheet;
    const [content, action] = standing.winners ? ended() : nextRound();
    const undo = () => change({ rounds: from.rounds.slice(0, -1), entries: from.rounds.at(-1).entries ?? {} }, from);
    const restart = () => change(freshSheet({ game: from.game, typed: from.typed }), from);
    return [
      sheet.rounds.length > 0 && totals(),
      content,
      h(".row", action, standing.mayDropLap && button("", { onclick: () => change({ laps: from.laps - 1 }, from) }, message("keeper-end-here")), button("", { why: !sheet.rounds.length && message("score-nothing-to-undo"), onclick: undo, "data-key": "undo" }, message("keeper-undo")), button("", { onclick: () => (from.rounds.length ? askFirst(NEW_GAME, restart) : restart()) }, message("keeper-new"))),
    ];
  }

  function followOtherTabs({ key }) {
    if (!root.isConnected) removeEventListener("storage", followOtherTabs);
    else if (key === STORE) show();
  }

  addEventListener("storage", followOtherTabs);
  show();
  return root;
}
