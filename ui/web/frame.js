// What every page adds to Streamlit's own frame. It runs once, when it is first imported.

import { watchConnection } from "./connection.js";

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

watchConnection();
addEventListener("click", closeMenuAfterChoice);
