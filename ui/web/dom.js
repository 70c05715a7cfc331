// Building blocks for every screen. Text only ever becomes text nodes, so nothing a user typed can be markup.

import { LANGUAGE } from "./from-server.js";
import { message } from "./messages.js";

const SVG_TAGS = new Set(["svg", "path", "line", "text", "circle"]);

/** Make an element: h("button.main", { onclick }, "Play"). */
export function h(spec, attributes, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag || "div");
  if (attributes?.constructor !== Object) [attributes, children] = [{}, [attributes, ...children]];
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") element.classList.add(...Object.keys(value).filter((each) => value[each]));
    else if (name === "style") Object.entries(value).forEach(([key, each]) => element.style.setProperty(key, each));
    else if (name.startsWith("aria-") ? value != null : value != null && value !== false) element.setAttribute(name, value);
  }
  element.append(...nodes(children));
  return element;
}

const nodes = (children) => children.flat(Infinity).filter((child) => child != null && child !== false);

/** Replace an element's content, keeping the keyboard's focus on the control with the same `data-key`. */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement.dataset.key;
  element.replaceChildren(...nodes(children));
  if (focused) element.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  return element;
}

/** Rebuild an element only when `inputs` differ from last time, so that animations and typing go on. */
export function refill(element, inputs, build) {
  const key = JSON.stringify(inputs);
  if (element.inputs !== key) fill(element, build());
  element.inputs = key;
}

/** A button that, while `why` gives a reason, does nothing but say it. The second click of a double click is ignored. */
export function button(spec, { why, onclick, ...attributes }, ...children) {
  const click = (event) => {
    if (why) toast(why);
    else if (event.detail < 2 || attributes["data-repeats"]) onclick(event);
  };
  return h(`button${spec}`, { type: "button", "aria-disabled": why ? true : null, title: why || null, ...attributes, onclick: click }, children);
}

export const clearToast = () => document.querySelector(".parlour.toast")?.remove();

export function toast(text) {
  clearToast();
  const note = document.body.appendChild(h(".parlour.toast", { role: "alert" }, text));
  setTimeout(() => note.remove(), 4500);
}

export function dialog(title, body, closeLabel = message("close")) {
  const close = h("button.main", { onclick: () => box.close(), autofocus: true }, closeLabel);
  const box = h("dialog.parlour", { "aria-label": title }, h("h2", title), body, h(".row", close));
  box.addEventListener("close", () => box.remove());
  box.addEventListener("click", (event) => {
    if (event.target === box && event.detail < 2) box.close();
  });
  addEventListener("popstate", () => box.close(), { once: true });
  document.body.append(box);
  box.showModal();
  return box;
}

/** Ask before something that cannot be undone. `withdrawQuestions` closes the dialog once the game has moved on. */
export function askFirst({ title, text, yes, no }, act) {
  function agree() {
    box.close();
    act();
  }
  const box = dialog(title, h("p", text), no);
  box.querySelector(".row").prepend(button("", { onclick: agree }, yes));
  box.classList.add("question");
  return box;
}

export const withdrawQuestions = () => document.querySelectorAll("dialog.question").forEach((box) => box.close());

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
export const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
export const percent = (share) => (Math.round(100 * share) / 100).toLocaleString(LANGUAGE, { style: "percent" });
export const numeral = (number) => number.toLocaleString(LANGUAGE).replace("-", "\u2212");
export const signed = (number) => (number > 0 ? `+${numeral(number)}` : numeral(number));
export const quoted = (text) => h("q", { dir: "auto" }, text);
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);
export const listed = (words) => new Intl.ListFormat(LANGUAGE === "en" ? "en-GB" : LANGUAGE).format(words);
export const face = (code, alt = "") => h("img.face", { src: `/parlour/face/${code}`, alt, draggable: "false" });
export const meter = (share) => h("span.meter", { "aria-hidden": true, style: { "--share": Math.max(0, Math.min(1, share)) } });

/** Radio buttons that look like tokens. `options` holds [value, label] pairs. */
export function chips(legend, options, chosen, choose) {
  const radio = (value) =>
    h("input", { type: "radio", name: legend, checked: value === chosen, "data-key": `${legend} ${value}`, onchange: () => choose(value) });
  return h("fieldset.chips", h("legend", legend), options.map(([value, label]) => h("label", radio(value), h("span", label))));
}

/** sessionStorage that does without when the browser refuses it. */
export const tab = {
  get(key) {
    try {
      return JSON.parse(sessionStorage.getItem(key));
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      sessionStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Only a refresh in the next moment would notice.
    }
  },
};
