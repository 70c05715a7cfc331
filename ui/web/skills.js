// The five skills that Practice trains.

/** @import { SkillLine } from "./types.js" */

/** @typedef {SkillLine["skill"]} Skill */

/** @type {Record<Skill, string>} The OpenMoji code of each one's sign. */
export const SKILL_SIGNS = { find: "1F50D", decoy: "1F3AD", clue: "1F4AC", draw: "1F3A8", guess: "1F440" };

/** @returns {string} The player's own date, such as 2026-12-25. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - 60000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}
