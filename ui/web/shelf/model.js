// Which model the bots see with, and a second one to compare or change to.

/** @import { LoadedModel, ModelCall, Models } from "../types.js" */

import { button, fill, h, refill } from "../dom.js";
import { submits } from "../keys.js";
import { patiently, showHitch } from "../link.js";
import { message } from "../messages.js";
import { keptField } from "./pieces.js";

const LOADING_POLL_MS = 500;

/** @param {LoadedModel} model */
function notLoaded({ wait, error }) {
  const box = h("");
  showHitch(box, { wait, error });
  return box;
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} hitch
 */
export function mount(root, hitch) {
  const [inUse, chooser, loaded] = [h("section.felt.shelf-form"), h(".shelf-form"), h(".shelf-form")];
  let timer = 0;

  /**
   * @param {string} model
   * @param {boolean} checked
   */
  function drawingsSwitch(model, checked) {
    const onchange = () => ask({ do: checked ? "leave drawings" : "read drawings" });
    return [
      h(
        "label",
        h("input", { type: "checkbox", checked, onchange, "data-key": "reads" }),
        " ",
        message("shelf-reads-too"),
      ),
      h("p", message("shelf-reads-too-note", { model })),
    ];
  }

  /** @param {Models} models */
  function firstView({ first, mayChange }) {
    const { title: model, jobs, note, readsDrawings } = first;
    if (!model) {
      return notLoaded(first);
    }
    return [
      h("h2", message("shelf-sees-with", { model })),
      h("p", jobs),
      h("p", note),
      mayChange && readsDrawings !== undefined && drawingsSwitch(model, readsDrawings),
    ];
  }

  /** @param {[string, string][]} presets */
  function chooserView(presets) {
    const { input, element } = keptField("model", message("shelf-model-name"), { autocapitalize: "none" });
    const load = () => ask({ do: "load", name: input.value });
    input.addEventListener("keydown", (event) => {
      if (submits(event)) {
        load();
      }
    });
    const buttons = presets.map(([name, title]) => button("", { onclick: () => ask({ do: "load", name }) }, title));
    return [
      h("h2", message("shelf-second-model")),
      h("p", message("shelf-second-model-note")),
      h(".row.shelf-buttons", buttons),
      element,
      button(".main", { onclick: load }, message("shelf-load")),
    ];
  }

  /** @param {LoadedModel} second */
  function secondView(second) {
    const model = second.title;
    const unload = button("", { onclick: () => ask({ do: "unload" }) }, message("shelf-unload"));
    if (!model) {
      return [
        notLoaded(second),
        second.error && button("", { onclick: () => ask({ do: "unload" }) }, message("close")),
      ];
    }
    return [
      h("h3", message("shelf-loaded-too", { model })),
      h(
        ".row.shelf-buttons",
        h("a.button.main", { href: "/lab?tool=Compare" }, message("shelf-compare")),
        button("", { onclick: () => ask({ do: "swap", name: model }) }, message("shelf-swap")),
        unload,
      ),
    ];
  }

  /** @param {ModelCall} asked */
  async function ask(asked) {
    const answer = await patiently("models", asked, hitch);
    if (!answer.first || !root.isConnected) {
      return;
    }
    const models = /** @type {Models} */ (answer);
    const { first, second, mayChange, presets } = models;
    refill(inUse, first, () => firstView(models));
    refill(chooser, mayChange, () => (mayChange ? chooserView(presets) : h("p", message("shelf-teacher-changes"))));
    refill(loaded, [second], () => second && secondView(second));
    clearTimeout(timer);
    if (first.wait || second?.wait) {
      timer = setTimeout(() => ask({}), LOADING_POLL_MS);
    }
  }

  fill(root, inUse, h("section.paper.shelf-form", chooser, loaded));
  ask({});
}
