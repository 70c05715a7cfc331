// The one Streamlit component. It loads a screen's module once and passes on later data.
// Streamlit calls this on every data change, and may run a cleanup while still mounted, so screens
// watch `root.isConnected` instead.

const SHEETS = ["base", "lobby", "dixit", "pictomania", "reveal", "practice", "lab", "notices", "round", "minds", "stacked-table", "puzzles", "review", "finish", "language", "arrival"];

function loadStyles() {
  const load = (name) =>
    new Promise((done) => {
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `/parlour/web/${name}.css` });
      link.onload = link.onerror = done;
      document.head.append(link);
    });
  return (window.parlourStyles ??= Promise.all(SHEETS.map(load)));
}

export default function ({ parentElement, data, setStateValue }) {
  let root = parentElement.querySelector(":scope > .parlour");
  if (root) {
    root.mounted.then((screen) => screen?.update?.(data));
    return;
  }
  root = parentElement.appendChild(Object.assign(document.createElement("div"), { className: "parlour" }));
  window.parlourFrame ??= import(`${location.origin}/parlour/web/frame.js`);
  const module = import(`${location.origin}/parlour/web/${data.screen}.js`);
  root.mounted = Promise.all([module, loadStyles()]).then(([{ mount }]) => mount(root, data, setStateValue));
}
