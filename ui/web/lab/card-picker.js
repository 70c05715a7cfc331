// Choosing cards by their pictures.

/** @import { LabCard } from "../types.js" */

import { button, dialog, fill, h, toast } from "../dom.js";
import { message } from "../messages.js";

const MOST_SHOWN = 300;

/**
 * Without case or accents, and with one space before each word. A Chinese character counts as a word.
 * @param {string} text
 */
function searchable(text) {
  const bare = text.toLowerCase().normalize("NFD").replaceAll(/\p{M}/gu, "");
  return ` ${bare}`.replaceAll(/\p{Script=Han}/gu, " $&").replaceAll(/[-_/\s]+/g, " ");
}

/**
 * With room for one card, a press chooses it and closes the dialog. With more, a press adds or removes one.
 * @param {LabCard[]} cards
 * @param {string[]} chosen
 * @param {number} most
 * @param {(chosen: string[]) => unknown} choose
 */
export function pickCards(cards, chosen, most, choose) {
  const ids = new Set(chosen);
  const grid = h(".lab-card-grid");
  const label = message("lab-find-card");
  const search = /** @type {HTMLInputElement} */ (
    h("input", { type: "search", placeholder: label, "aria-label": label })
  );

  /**
   * @param {string} id
   * @param {Element} pressed
   */
  function press(id, pressed) {
    if (most === 1) {
      box.close();
      choose([id]);
      return;
    }
    if (!ids.delete(id)) {
      if (ids.size === most) {
        toast(message("lab-pictures", { most }));
        return;
      }
      ids.add(id);
    }
    pressed.setAttribute("aria-pressed", `${ids.has(id)}`);
    choose([...ids]);
  }

  /** @param {LabCard} card */
  function cardButton({ id, url, alt, name }) {
    const picture = h("img", { src: `${url}?small`, alt, loading: "lazy" });
    const attributes = { "aria-pressed": ids.has(id), title: name };
    const element = button(".lab-card", { ...attributes, onclick: () => press(id, element) }, picture);
    return element;
  }

  function show() {
    const sought = searchable(search.value.trim());
    const found = cards.filter(({ name, alt }) => searchable(`${name} ${alt}`).includes(sought));
    const more = found.length - MOST_SHOWN;
    fill(grid, found.slice(0, MOST_SHOWN).map(cardButton), more > 0 && h("p", message("lab-more-cards", { more })));
  }

  search.addEventListener("input", show);
  show();
  const box = dialog(message("lab-choose-cards", { most }), [search, grid], message("lab-done"));
  box.classList.add("large-type", "lab-picker");
}
