// The daily: the same few puzzles for everyone on a date, a streak, and a result to copy.

/** @import { Answer, Daily, Outcome } from "./types.js" */

import { button, face, fill, h, tab, toast } from "./dom.js";
import { LANGUAGE } from "./from-server.js";
import { message } from "./messages.js";
import { askPuzzle, showOutcome } from "./puzzle.js";
import { SKILL_SIGNS, today } from "./skills.js";
import { sound } from "./sounds.js";
import { Stage } from "./stage.js";

const OUTCOME_STORE = "daily outcome";

/**
 * @param {Daily} daily
 * @param {string} [spec]
 * @returns {HTMLElement}
 */
function trail({ steps, results }, spec = "") {
  const items = steps.map((skill, step) => {
    const result = step < results.length ? String(results[step]) : "open";
    const name = message("skill-name", { skill });
    const label = message("daily-step", { skill: name, result });
    const classes = { solved: results[step] === true, missed: results[step] === false, due: step === results.length };
    return h("li", { class: classes, title: label }, face(SKILL_SIGNS[skill], label));
  });
  return h(`ol.trail${spec}`, items);
}

/**
 * A class's address is not a secure one, and browsers give such pages no clipboard of the newer kind.
 * @param {HTMLElement} result
 */
async function copy(result) {
  getSelection()?.selectAllChildren(result);
  try {
    await navigator.clipboard.writeText(result.textContent ?? "");
    toast(message("daily-copied"));
  } catch {
    toast(document.execCommand("copy") ? message("daily-copied") : message("daily-copy-by-hand"));
  }
}

/** @param {HTMLElement} root */
export async function mount(root) {
  const [stage, progress, day] = [new Stage(), h(""), today()];
  const date = new Date(`${day}T12:00`).toLocaleDateString(LANGUAGE, { dateStyle: "full" });

  /** @param {Daily} daily */
  function welcome(daily) {
    const start = button(".main", { onclick: () => ask(daily), "data-key": "go" }, message("daily-start"));
    const streak = daily.streak > 0 && h("p.tag", message("daily-streak", { days: daily.streak }));
    const heading = h("h2", message("daily-title"));
    stage.say(date);
    stage.show(h("section.felt.ready", heading, trail(daily, ".large"), h("p", message("daily-pitch")), streak, start));
  }

  /** @param {Daily} daily */
  function finish(daily) {
    const result = h("pre.share", daily.share);
    const right = daily.results.filter(Boolean).length;
    const missed = daily.steps.find((_, step) => !daily.results[step]);
    const drill = `/practice?part=Drills&skill=${missed ?? daily.steps[0]}`;
    fill(progress);
    stage.say(message("daily-done"));
    stage.offer();
    stage.show(
      h(
        "section.felt.ready.daily-result",
        h("h2", message("daily-score", { right, puzzles: daily.steps.length })),
        trail(daily, ".large"),
        h("p.tag", message("daily-streak", { days: daily.streak })),
        result,
        h(
          ".row",
          button(".main", { onclick: () => copy(result), "data-key": "go" }, message("daily-copy")),
          h("a.button", { href: drill }, missed ? message("daily-drill-missed") : message("daily-drill")),
        ),
      ),
    );
  }

  /**
   * @param {Daily} daily As it stands after the answer.
   * @param {Outcome} outcome
   */
  function showAnswered(daily, outcome) {
    function next() {
      tab.set(OUTCOME_STORE, null);
      if (!daily.puzzle) {
        sound(daily.results.every(Boolean) ? "win" : "end");
      }
      ask(daily);
    }
    const label = daily.puzzle ? message("puzzle-next") : message("daily-see-result");
    fill(progress, trail(daily));
    showOutcome(stage, outcome, button(".main", { onclick: next, "data-key": "answer" }, label));
  }

  /** @param {Daily} daily */
  function ask(daily) {
    const step = daily.results.length;
    /** @param {Answer} answer */
    async function submit(answer) {
      const outcome = await stage.ask("daily-answer", { day, step, answer });
      const after = outcome && (await stage.ask("daily", { day }));
      if (outcome && after) {
        tab.set(OUTCOME_STORE, { day, answered: after.results.length, outcome });
        sound(outcome.success ? "good" : "miss");
        showAnswered(after, outcome);
      }
    }
    if (daily.puzzle) {
      fill(progress, trail(daily));
      askPuzzle(stage, daily.puzzle, `daily ${day} ${step}`, submit);
    } else {
      finish(daily);
    }
  }

  fill(root, progress, stage.element);
  const daily = await stage.ask("daily", { day });
  /** @type {{ day: string, answered: number, outcome: Outcome } | null} */
  const kept = tab.get(OUTCOME_STORE);
  if (!daily) {
    return;
  }
  if (kept?.day === day && kept.answered === daily.results.length) {
    showAnswered(daily, kept.outcome);
  } else if (daily.results.length > 0 || tab.get(`daily ${day} 0`)) {
    ask(daily);
  } else {
    welcome(daily);
  }
}
