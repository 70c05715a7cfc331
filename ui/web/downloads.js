// Saving text and pictures as files.

import { h, toast } from "./dom.js";

const REVOKE_AFTER_MS = 60000;

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function saveBlob(name, blob) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveText(name, text, type = "text/csv") {
  saveBlob(name, new Blob([text], { type }));
}

/**
 * Save the table that a call answered with, or say why there is none.
 * @param {string} name
 * @param {{ csv?: string, error?: string }} answer
 */
export function saveCsv(name, { csv, error }) {
  if (csv === undefined) {
    toast(error ?? "");
  } else {
    saveText(name, csv);
  }
}
