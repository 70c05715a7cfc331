// Keeps what is typed into some of Streamlit's fields, which a refresh or a visit to another page would empty.

const STORE = "typed text";

/** @returns {Record<string, string>} */
function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(STORE) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * @param {HTMLElement} root
 * @param {{ keys: string[] }} data The fields' keys in Streamlit.
 * @param {(name: string, value: unknown) => void} setStateValue
 */
export function mount(root, { keys }, setStateValue) {
  root.classList.add("nothing");
  const texts = stored();
  /** The fields that have held text. Until then, an empty one is only waiting for its text to come back. */
  const used = new Set();
  const listening = new AbortController();

  /** Streamlit empties a sent form with no event, so the fields are read at every chance of leaving too. */
  function keep() {
    if (!root.isConnected) {
      listening.abort();
      return;
    }
    for (const key of keys) {
      /** @type {HTMLInputElement | null} */
      const field = document.querySelector(`.st-key-${key} :is(input, textarea)`);
      if (field && (field.value || used.has(key))) {
        used.add(key);
        texts[key] = field.value;
      }
    }
    try {
      sessionStorage.setItem(STORE, JSON.stringify(texts));
    } catch {
      // The text stays in its field, and is lost only with a refresh.
    }
  }

  for (const event of ["input", "click", "popstate", "pagehide"]) {
    addEventListener(event, keep, { capture: true, signal: listening.signal });
  }
  const kept = keys.filter((key) => texts[key]).map((key) => [key, texts[key]]);
  if (kept.length > 0) {
    setStateValue("texts", Object.fromEntries(kept));
  }
}
