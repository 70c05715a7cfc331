// What the parts of the Shelf share.

/** @import { ShelfCall } from "../types.js" */

import { askFirst, button, h, tab } from "../dom.js";
import { message } from "../messages.js";

/**
 * A field whose text outlasts a refresh and a visit elsewhere.
 * @param {string} name
 * @param {string} label
 * @param {Record<string, unknown>} [attributes] With `rows`, it takes several lines.
 */
export function keptField(name, label, attributes = {}) {
  const key = `shelf ${name}`;
  const input = /** @type {HTMLInputElement} */ (
    h(attributes.rows ? "textarea" : "input", { dir: "auto", ...attributes })
  );
  input.value = tab.get(key) ?? "";
  input.addEventListener("input", () => tab.set(key, input.value));

  /** @param {string} text */
  function set(text) {
    input.value = text;
    tab.set(key, text);
  }

  return { input, element: h("label.field", label, input), set };
}

/**
 * A button for what cannot be undone, which asks once more.
 * @param {string} label
 * @param {string} warning
 * @param {() => unknown} act
 */
export function carefulButton(label, warning, act) {
  const question = { title: label, text: warning, yes: message("shelf-yes"), no: message("shelf-no") };
  return button("", { onclick: () => askFirst(question, act) }, label);
}

/**
 * The buttons of a deck or a set of topic cards.
 * @param {{ id: string, play: string | null, shared: boolean | null, deletion: string | null }} kept
 * @param {(asked: ShelfCall) => unknown} ask
 * @param {HTMLElement | false} [more]
 */
export function keptButtons({ id, play, shared, deletion }, ask, more = false) {
  const sharing = { onclick: () => ask({ do: shared ? "unshare" : "share", id }), "data-key": `share ${id}` };
  return h(
    ".row.shelf-buttons",
    play && h("a.button.main", { href: play }, message("shelf-play")),
    more,
    shared !== null && button("", sharing, shared ? message("shelf-unshare") : message("shelf-share")),
    deletion && carefulButton(message("shelf-delete"), deletion, () => ask({ do: "delete", id })),
  );
}

/**
 * @param {number} page From 0.
 * @param {number} pages
 * @param {(page: number) => unknown} turnTo
 */
export function pager(page, pages, turnTo) {
  const shown = Math.min(page, pages - 1);
  /** @param {number} to */
  const turning = (to) => ({ onclick: () => turnTo(to), disabled: to < 0 || to >= pages, "data-repeats": true });
  return (
    pages > 1 &&
    h(
      ".row",
      button("", turning(shown - 1), message("shelf-newer")),
      message("shelf-page", { page: shown + 1, pages }),
      button("", turning(shown + 1), message("shelf-older")),
    )
  );
}

/**
 * @param {string} text
 * @param {boolean} [isBad]
 */
export function outcome(text, isBad = false) {
  return h("p.hitch", { role: isBad ? "alert" : "status", dir: "auto", class: { bad: isBad } }, text);
}
