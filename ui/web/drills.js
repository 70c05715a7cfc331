// Drills: one skill without end, at the player's level.

/** @import { Skill } from "./skills.js" */
/** @import { Answer, Drill, Outcome } from "./types.js" */

import { parameter, pushParameter } from "./address.js";
import { button, face, fill, h, signed, tab } from "./dom.js";
import { message } from "./messages.js";
import { askPuzzle, showOutcome } from "./puzzle.js";
import { SKILL_SIGNS } from "./skills.js";
import { sound } from "./sounds.js";
import { Stage } from "./stage.js";

const SKILLS = /** @type {Skill[]} */ (Object.keys(SKILL_SIGNS));

/**
 * @param {HTMLElement} root
 * @param {Skill | null} skill Null for the list of drills.
 */
function go(root, skill) {
  pushParameter("skill", skill);
  mount(root);
}

/** @param {HTMLElement} root */
function chooseDrill(root) {
  const doors = SKILLS.map((skill) =>
    button(
      ".drill-door",
      { onclick: () => go(root, skill) },
      face(SKILL_SIGNS[skill]),
      h("strong", message("skill-name", { skill })),
      h("span", message("skill-pitch", { skill })),
    ),
  );
  fill(root, h("section.felt.drill-doors", h("p.caption", message("drill-pitch")), h(".row", doors)));
}

/**
 * @param {HTMLElement} root
 * @param {Skill} skill
 */
async function runDrill(root, skill) {
  const [stage, standing, store] = [new Stage(), h(".row.standing"), `drill outcome ${skill}`];

  /**
   * @param {Drill} drill
   * @param {string | false} remark
   */
  function showStanding({ level, rating }, remark) {
    const levelName = message("level-name", { level });
    fill(
      standing,
      button(".small", { onclick: () => go(root, null) }, message("drill-all")),
      face(SKILL_SIGNS[skill]),
      h("b", message("skill-name", { skill })),
      h("span", message("drill-standing", { level: levelName, rating: String(rating) })),
      remark && h("span.tag", remark),
    );
  }

  /**
   * @param {Drill} drill The next one.
   * @param {Outcome} outcome
   * @param {number} gain
   * @param {Drill["level"]} level That of the puzzle that was answered.
   */
  function showAnswered(drill, outcome, gain, level) {
    function next() {
      tab.set(store, null);
      ask(drill);
    }
    showStanding({ ...drill, level }, gain !== 0 && signed(gain));
    showOutcome(stage, outcome, button(".main", { onclick: next, "data-key": "answer" }, message("puzzle-next")));
  }

  /** @param {Drill} drill */
  function ask(drill) {
    const key = `drill ${skill} ${drill.number}`;
    /** @param {Answer} answer */
    async function submit(answer) {
      const outcome = await stage.ask("drill-answer", { skill, number: drill.number, answer });
      const after = outcome && (await stage.ask("drill", { skill }));
      if (outcome && after) {
        const gain = after.rating - drill.rating;
        tab.set(key, null);
        tab.set(store, { number: after.number, outcome, gain, level: drill.level });
        sound(outcome.success ? "good" : "miss");
        showAnswered(after, outcome, gain, drill.level);
      }
    }
    showStanding(drill, drill.isRepeat && message("drill-repeat"));
    askPuzzle(stage, drill.puzzle, key, submit);
  }

  fill(root, standing, stage.element);
  const drill = await stage.ask("drill", { skill });
  /** @type {{ number: number, outcome: Outcome, gain: number, level: Drill["level"] } | null} */
  const kept = tab.get(store);
  if (drill && kept?.number === drill.number) {
    showAnswered(drill, kept.outcome, kept.gain, kept.level);
  } else if (drill) {
    ask(drill);
  }
}

/** @param {HTMLElement} root */
export function mount(root) {
  const skill = SKILLS.find((each) => each === parameter("skill"));
  if (skill) {
    runDrill(root, skill);
  } else {
    chooseDrill(root);
  }
}
