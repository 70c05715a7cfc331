// Fool it: six challenges, each won only with an input of the student's own.

/** @import { Trial } from "../types.js" */
/** @import { Workbench } from "./workbench.js" */

import { chips, fill, h } from "../dom.js";
import { attemptView, trialForm } from "../figures/attempt.js";
import { message } from "../messages.js";

/** @param {Workbench} bench */
export function mount(bench) {
  const { challenges } = bench.stock;
  const [menu, form] = [h(".lab-tabs"), h(".lab-beside")];

  function showMenu() {
    /** @type {[string, string][]} */
    const titles = challenges.map(({ name, title }) => [
      name,
      bench.inputs.won.includes(name) ? `\u2713 ${title}` : title,
    ]);
    const tally = message("fool-won", { won: bench.inputs.won.length, all: challenges.length });
    const chooser = chips(message("tool-fool"), titles, bench.inputs.challenge, (challenge) => {
      bench.set({ challenge });
      showChallenge();
    });
    fill(menu, h("b", tally), chooser);
  }

  /** @param {Trial} trial */
  function attempt(trial) {
    bench.ask("lab-fool", trial, (answer) => {
      const { won, tried } = bench.inputs;
      bench.set({
        won: answer.succeeded ? [...new Set([...won, trial.challenge])] : won,
        tried: { ...tried, [trial.challenge]: trial },
      });
      bench.table = answer.labels.map((label, place) => ({ label, odds: answer.odds[place] }));
      fill(bench.answer, attemptView(answer));
      showMenu();
    });
  }

  function showChallenge() {
    const challenge = challenges.find(({ name }) => name === bench.inputs.challenge) ?? challenges[0];
    const trial = bench.inputs.trials[challenge.name] ?? { challenge: challenge.name };
    const keep = () => bench.set({ trials: { ...bench.inputs.trials, [challenge.name]: trial } });
    fill(
      form,
      h("p.lab-aim", challenge.aim),
      trialForm(challenge, trial, keep, () => attempt({ ...trial })),
    );
    bench.hint(message("fool-predict"));
    const tried = bench.inputs.tried[challenge.name];
    if (tried) {
      attempt(tried);
    }
  }

  fill(bench.controls, menu, form);
  showMenu();
  showChallenge();
}
