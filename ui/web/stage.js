// The frame of a puzzle or a review: the line that says what to do, the buttons beside it, and the table below.

/** @import { Child } from "./dom.js" */
/** @import { Answered, Asked } from "./types.js" */

import { fill, h } from "./dom.js";
import { patiently } from "./link.js";

export class Stage {
  hitch = h("");
  #line = h("p.todo", { role: "status", tabindex: -1 });
  #controls = h(".row.controls");
  #body = h("");
  #lead = h(".row.standing");
  #isUsed = false;
  element = h(".stage", this.hitch, this.#lead, h(".bar", this.#line, this.#controls), this.#body);

  /** @param {string} words */
  say(words) {
    fill(this.#line, words);
  }

  /** @param {Child[]} content It stands above the line, whatever is shown below. */
  lead(...content) {
    fill(this.#lead, content);
  }

  /** @param {Child[]} buttons */
  offer(...buttons) {
    fill(this.#controls, buttons);
  }

  /**
   * The button that led here is gone, so the keyboard starts again from the line.
   * @param {Child[]} content
   */
  show(...content) {
    fill(this.#body, content);
    if (this.#isUsed) {
      scrollIfAbove(this.element);
      if (document.activeElement === document.body) {
        this.#line.focus({ preventScroll: true });
      }
    }
    this.#isUsed = true;
  }

  /**
   * Make a call, and wait for it. Nothing on the stage can be pressed meanwhile.
   * @template {keyof Asked} Name
   * @param {Name} name
   * @param {Asked[Name]} body
   * @returns {Promise<Answered[Name] | null>} Null if it was refused, which is then shown, or if the stage is gone.
   */
  async ask(name, body) {
    this.#body.inert = true;
    this.#controls.inert = true;
    const answer = await patiently(name, body, this.hitch);
    this.#body.inert = false;
    this.#controls.inert = false;
    if (answer.error || answer.wait || !this.element.isConnected) {
      return null;
    }
    return /** @type {Answered[Name]} */ (answer);
  }
}

/** @param {HTMLElement} element */
function scrollIfAbove(element) {
  if (element.getBoundingClientRect().top < 0) {
    element.scrollIntoView();
  }
}
