// Screens that keep their state in the address, so that refresh, Back and Forward all work.

/**
 * Call `show` after each Back or Forward that stays on this page, for as long as `root` is on it.
 * Streamlit sees to the steps that lead to another page.
 * @param {Element} root
 * @param {() => void} show
 */
export function followHistory(root, show) {
  const path = location.pathname;
  function listener() {
    if (!root.isConnected) {
      removeEventListener("popstate", listener);
    } else if (location.pathname === path) {
      show();
    }
  }
  addEventListener("popstate", listener);
}

/**
 * @param {string} name
 * @returns {string | null}
 */
export function parameter(name) {
  return new URLSearchParams(location.search).get(name);
}

/**
 * Go to this page with one parameter changed, as a step that Back takes back.
 * @param {string} name
 * @param {string | number | null} value Null removes it.
 */
export function pushParameter(name, value) {
  const url = new URL(location.href);
  if (value === null) {
    url.searchParams.delete(name);
  } else {
    url.searchParams.set(name, String(value));
  }
  history.pushState(null, "", url);
}
