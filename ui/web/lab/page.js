// The Lab's page. The address holds the tool.

import { followHistory, parameter, pushParameter } from "../address.js";
import { loadSheets } from "../sheets.js";
import { showLab } from "./tools.js";

/**
 * @param {HTMLElement} root
 * @param {{ tool?: string, deck?: string }} data
 */
export async function mount(root, { tool, deck }) {
  /** @param {string} name */
  function turnTo(name) {
    pushParameter("tool", name);
    show();
  }

  function show() {
    showLab(root, { key: "lab", tool: parameter("tool") ?? tool ?? null, preset: { deck }, turnTo });
  }

  await loadSheets("figures/large-type", "figures/figures", "lab/lab", "lab/tools", "lab/upright");
  root.classList.add("lab-page");
  followHistory(root, show);
  show();
}
