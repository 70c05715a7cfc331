// The switch between languages. The server takes `lang` from the address, and keeps it in a cookie.

import { button, dialog, face, h } from "./dom.js";
import { LANGUAGE, LANGUAGE_NAMES } from "./from-server.js";
import { message } from "./messages.js";

const GLOBE = "1F310";

/** @param {string} language */
function reloadIn(language) {
  const url = new URL(location.href);
  url.searchParams.set("lang", language);
  url.hash = "";
  location.replace(url);
}

function offerLanguages() {
  const choices = Object.entries(LANGUAGE_NAMES).map(([language, name]) =>
    button("", { lang: language, "aria-pressed": language === LANGUAGE, onclick: () => reloadIn(language) }, name),
  );
  dialog(message("language"), h(".row.languages", choices));
}

export function languageSwitch() {
  const label = message("language-switch", { language: LANGUAGE_NAMES[LANGUAGE] });
  const attributes = { onclick: offerLanguages, "aria-label": label, title: label };
  return button(".language-switch", attributes, face(GLOBE), h("span", LANGUAGE_NAMES[LANGUAGE]));
}
