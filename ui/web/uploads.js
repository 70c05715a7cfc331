// Choosing files, and sending them to the server.

import { button, h } from "./dom.js";
import { LANGUAGE } from "./from-server.js";
import { message } from "./messages.js";

/** @typedef {{ id: string, name: string }} Uploaded */

/**
 * @param {File} file
 * @returns {Promise<Uploaded | { error: string }>}
 */
export async function sendFile(file) {
  try {
    const query = new URLSearchParams({ name: file.name });
    const response = await fetch(`/parlour/upload?${query}`, {
      method: "POST",
      headers: { "Parlour-Language": LANGUAGE },
      body: file,
    });
    return await response.json();
  } catch {
    return { error: message("upload-failed", { name: file.name }) };
  }
}

/**
 * A button that opens the file dialog. Files may be dropped on it too.
 * @param {string} label
 * @param {(files: File[]) => unknown} take
 * @param {{ multiple?: boolean, accept?: string }} [options]
 */
export function filePicker(label, take, { multiple = false, accept } = {}) {
  const input = /** @type {HTMLInputElement} */ (h("input", { type: "file", hidden: true, multiple, accept }));

  /** @param {FileList | null | undefined} list */
  function takeAll(list) {
    const files = [...(list ?? [])].slice(0, multiple ? undefined : 1);
    input.value = "";
    if (files.length > 0) {
      take(files);
    }
  }

  input.addEventListener("change", () => takeAll(input.files));
  const picker = h(".file-picker", button("", { onclick: () => input.click() }, label), input);
  picker.addEventListener("dragover", (event) => event.preventDefault());
  picker.addEventListener("drop", (event) => {
    event.preventDefault();
    takeAll(event.dataTransfer?.files);
  });
  return picker;
}
