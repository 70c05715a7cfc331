// Buttons that save a Streamlit page's tables.

import { button, fill, h } from "../dom.js";
import { saveText } from "../downloads.js";
import { message } from "../messages.js";

/** @typedef {{ tables: Record<string, string> }} Tables Each one's name and CSV. */

/**
 * @param {HTMLElement} root
 * @param {Tables} data
 */
export function mount(root, data) {
  /** @param {Tables} data */
  function update({ tables }) {
    const buttons = Object.entries(tables).map(([table, csv]) => {
      const name = message("why-table", { table });
      return button(
        ".small",
        { onclick: () => saveText(`${table}.csv`, csv) },
        message("lab-save-named-table", { name }),
      );
    });
    fill(root, h(".row", buttons));
  }

  update(data);
  return { update };
}
