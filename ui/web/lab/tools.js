// The Lab: its tools' tabs, the table that a tool is laid on, and the one place to save from.

/** @import { Stock } from "../types.js" */
/** @import { Inputs } from "./workbench.js" */

import { call } from "../calls.js";
import { button, chips, fill, h, tab, toast } from "../dom.js";
import { saveBlob, saveCsv } from "../downloads.js";
import { snapshot } from "../figures/snapshot.js";
import { patiently } from "../link.js";
import { message } from "../messages.js";
import { Workbench } from "./workbench.js";

/** Each tool's name in an address or a lesson, the id of its title, and its module. */
const TOOLS = [
  { name: "How it works", title: "tool-works", load: () => import("./works.js") },
  { name: "How it learnt", title: "tool-learnt", load: () => import("./learnt.js") },
  { name: "Match", title: "tool-match", load: () => import("./match.js") },
  { name: "Where it looks", title: "tool-looks", load: () => import("./looks.js") },
  { name: "Map", title: "tool-map", load: () => import("./map.js") },
  { name: "Fool it", title: "tool-fool", load: () => import("./fool.js") },
  { name: "Train your own", title: "tool-train", load: () => import("./train.js") },
  { name: "Compare", title: "tool-compare", load: () => import("./compare.js") },
];

/** @type {WeakMap<Element, symbol>} The latest opening in each root. An earlier one that finishes later is dropped. */
const openings = new WeakMap();

/**
 * @typedef {object} LabOptions
 * @property {string} key Where the inputs are kept, in the tab's session storage.
 * @property {string | null} tool
 * @property {Partial<Inputs>} [preset] The inputs to start from.
 * @property {(tool: string) => unknown} [turnTo] Without it, there are no tabs.
 * @property {string[]} [offered] The tabs, if not all.
 */

/** @param {string} name */
export function toolTitle(name) {
  return message((TOOLS.find((tool) => tool.name === name) ?? TOOLS[0]).title);
}

/**
 * @param {Workbench} bench
 * @param {string} tool
 */
function saveButtons(bench, tool) {
  const name = tool.toLowerCase().replaceAll(" ", "-");

  async function saveTable() {
    if (bench.table.length === 0) {
      toast(message("lab-no-table"));
      return;
    }
    saveCsv(`${name}.csv`, await call("lab-table", { rows: bench.table }));
  }

  async function savePicture() {
    const felt = getComputedStyle(bench.answer).getPropertyValue("--felt");
    const picture = await snapshot(bench.answer, felt).catch(() => null);
    if (picture) {
      saveBlob(`${name}.png`, picture);
    } else {
      toast(message("lab-no-picture"));
    }
  }

  return [
    button("", { onclick: saveTable }, message("lab-save-table")),
    button("", { onclick: savePicture }, message("lab-save-picture")),
  ];
}

/**
 * @param {Workbench} bench
 * @param {() => unknown} reopen
 */
function deckMenu(bench, reopen) {
  const { decks, deck } = bench.stock;
  const options = decks.map(([value, title]) => h("option", { value, selected: value === deck }, title));
  const menu = /** @type {HTMLSelectElement} */ (h("select", { "aria-label": message("option-deck") }, options));
  menu.addEventListener("change", () => {
    bench.set({ deck: menu.value });
    reopen();
  });
  return decks.length > 1 && menu;
}

/**
 * @param {HTMLElement} root
 * @param {LabOptions} options
 */
export async function showLab(root, options) {
  const { key, preset = {}, turnTo, offered } = options;
  const opening = Symbol();
  openings.set(root, opening);
  const hitch = root.appendChild(h(".lab-hitch"));
  const kept = /** @type {Partial<Inputs> | null} */ (tab.get(key));
  const answer = await patiently("lab", { deck: kept?.deck ?? preset.deck }, hitch);
  if (answer.error || !answer.cards) {
    return;
  }
  const stock = /** @type {Stock} */ (answer);
  const usable = TOOLS.filter(
    ({ name }) => (name !== "Compare" || stock.canCompare) && (offered?.includes(name) ?? true),
  );
  const tool = usable.find(({ name }) => name === options.tool) ?? usable[0];
  const { mount } = await tool.load();
  if (openings.get(root) !== opening) {
    return;
  }
  const credit = h("p.lab-credit");
  /** @param {string} model */
  const named = (model) => fill(credit, message("lab-credit", { model }));
  const bench = new Workbench(stock, key, preset, named);
  /** @type {[string, string][]} */
  const titles = usable.map(({ name, title }) => [name, message(title)]);
  named(stock.model);
  fill(
    root,
    h(
      ".lab.large-type",
      { "data-tool": tool.name },
      turnTo && h(".lab-tabs", chips(message("lab-tools"), titles, tool.name, turnTo)),
      h(
        ".lab-table.felt",
        bench.controls,
        h(".lab-side", bench.hitch, bench.answer, h("progress", { "aria-label": message("lab-working") })),
      ),
      h(
        ".lab-foot",
        credit,
        deckMenu(bench, () => showLab(root, options)),
        saveButtons(bench, tool.name),
      ),
    ),
  );
  root.querySelector(".lab-tabs :checked")?.scrollIntoView({ block: "nearest", inline: "center" });
  mount(bench);
}
