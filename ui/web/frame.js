// What every page adds to Streamlit's own frame. It runs once, when it is first imported.

import { watchArrival } from "./arrival.js";
import { watchConnection } from "./connection.js";
import { h } from "./dom.js";
import { IS_STUDENT, LANGUAGE } from "./from-server.js";
import { languageSwitch } from "./language.js";
import { message } from "./messages.js";

const FIELD_SENT_MS = 100;
const FIRST_PAINT_MS = 1500;
let leftFieldAt = Number.NEGATIVE_INFINITY;

/**
 * On a phone the menu is a drawer, which Streamlit leaves open over the page that was chosen from it.
 * @param {MouseEvent} event
 */
function closeMenuAfterChoice({ target }) {
  if (target instanceof Element && target.closest('[data-testid="stSidebarNavLink"]')) {
    /** @type {HTMLElement | null} */
    const close = document.querySelector('[data-testid="stSidebarCollapseButton"] button');
    close?.click();
  }
}

/** @param {FocusEvent} event */
function noteLeftField({ target }) {
  if (target instanceof Element && target.matches("input, textarea")) {
    leftFieldAt = performance.now();
  }
}

/**
 * Streamlit sends a field's text a moment after it is left. If a tap has changed the page by then, the old page's query
 * follows to the new one and adds a step to the history. So the link waits for that moment.
 * @param {MouseEvent} event
 */
function followLinkAfterField(event) {
  const link = event.target instanceof Element && event.target.closest('[data-testid="stTopNavLink"]');
  if (link instanceof HTMLElement && event.isTrusted && performance.now() - leftFieldAt < FIELD_SENT_MS) {
    event.preventDefault();
    event.stopPropagation();
    setTimeout(() => link.click(), FIELD_SENT_MS);
  }
}

document.documentElement.lang = LANGUAGE;
document.documentElement.style.setProperty("--menu-label", JSON.stringify(message("page-menu")));
document.body.append(h("aside.parlour.language-corner", { "aria-label": message("language") }, languageSwitch()));
watchConnection();
setTimeout(watchArrival, FIRST_PAINT_MS);
if (IS_STUDENT) {
  import("./lesson/summons.js").then(({ answerSummons }) => answerSummons());
}
addEventListener("focusout", noteLeftField);
addEventListener("click", followLinkAfterField, { capture: true });
addEventListener("click", closeMenuAfterChoice);
