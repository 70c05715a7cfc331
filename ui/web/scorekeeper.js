// Keeps the score for people playing with the real box. The server's engine does the scoring.

import { button, chips, fill, h, signed, toast } from "./dom.js";
import { GAMES } from "./games.js";
import { call } from "./link.js";
import { FORMS } from "./scorekeeper-forms.js";

const STORE = "parlour scorekeeper";
const VERSION = 1;
const fresh = (game = "dixit", typed = "") => ({ version: VERSION, game, typed, names: null, rounds: [] });

function stored() {
  try {
    const kept = JSON.parse(localStorage.getItem(STORE));
    return kept.version === VERSION && kept.game in GAMES ? kept : fresh();
  } catch {
    return fresh();
  }
}

export function scorekeeper() {
  const root = h("section.paper.keeper");
  let sheet = stored();

  function change(changes) {
    sheet = { ...sheet, ...changes };
    try {
      localStorage.setItem(STORE, JSON.stringify(sheet));
    } catch {
      toast("This browser cannot store the sheet, so keep this tab open.");
    }
    fill(root, h("h1", "Scorekeeper"), sheet.names ? playing() : seating());
  }

  function seat() {
    const names = sheet.typed.split(/[\n,;]/).map((name) => name.trim()).filter(Boolean);
    const { seats, title } = GAMES[sheet.game];
    if (!seats.includes(names.length)) return toast(`${title} needs ${seats.length > 4 ? `${seats[0]} to ${seats.at(-1)}` : seats.join(" or ")} players, and you named ${names.length}.`);
    if (new Set(names).size < names.length) return toast("Two players have the same name. Add an initial.");
    change({ names });
  }

  const seating = () => [
    chips("Game", Object.entries(GAMES).map(([name, game]) => [name, game.title]), sheet.game, (game) => change({ game })),
    h("label.field", sheet.game === "team" ? "Players clockwise, one a line. Partners sit opposite." : "Players clockwise, one a line", h("textarea", { rows: 6, oninput: (event) => (sheet.typed = event.target.value) }, sheet.typed)),
    h(".row", button(".main", { onclick: seat }, "Start keeping score")),
  ];

  function totals() {
    const sides = Object.keys(sheet.rounds[0].points);
    const total = (side) => sheet.rounds.reduce((sum, round) => sum + round.points[side], 0);
    const best = Math.max(...sides.map(total));
    const reasons = (side) => sheet.rounds.at(-1).reasons.filter((reason) => reason.who === side).map((reason) => `${signed(reason.points)} ${reason.why}`).join("; ");
    const row = (side) => h("tr", h("th", { scope: "row" }, side), sheet.rounds.map((round) => h("td", signed(round.points[side]))), h("td", h("b", total(side))), h("td", reasons(side)));
    const heads = ["Player", ...sheet.rounds.map((_, round) => round + 1), "Total", "Last round"].map((text) => h("th", { scope: "col" }, text));
    const over = sheet.game === "dixit" ? best >= 30 : sheet.rounds.length % (sheet.game === "pictomania" ? 5 : sheet.names.length) === 0;
    return [
      over && h("p.hitch", { role: "status" }, `That ends the game. Top of the table: ${sides.filter((side) => total(side) === best).join(", ")}.`),
      h(".scrolls", { tabindex: 0, role: "group", "aria-label": "Scores" }, h("table.sheet", h("thead", h("tr", heads)), h("tbody", sides.map(row)))),
    ];
  }

  function playing() {
    const form = FORMS[sheet.game](sheet.names, sheet.rounds.length);
    const problem = h("");
    async function score() {
      const answer = await call("score", { game: sheet.game, ...form.read() });
      if (answer.error) fill(problem, h("p.hitch.bad", { role: "alert" }, answer.error));
      else change({ rounds: [...sheet.rounds, answer] });
    }
    const restart = () => (!sheet.rounds.length || confirm("Throw these scores away?")) && change(fresh(sheet.game, sheet.typed));
    return [
      sheet.rounds.length > 0 && totals(),
      h("h2", `${GAMES[sheet.game].title}, round ${sheet.rounds.length + 1}`),
      form.element,
      problem,
      h(".row", button(".main", { onclick: score, "data-key": "score" }, "Score this round"), button("", { why: !sheet.rounds.length && "No round has been scored yet.", onclick: () => change({ rounds: sheet.rounds.slice(0, -1) }) }, "Undo the last round"), button("", { onclick: restart }, "New game")),
    ];
  }

  change({});
  return root;
}
