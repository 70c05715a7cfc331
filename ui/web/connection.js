// Says on every page when the app has stopped. Streamlit's own dialog for this is turned off in ui/serving/host_config.py.

import { message } from "./messages.js";

const STATE = "data-test-connection-state";
const GRACE_MS = 2000; // A tab that wakes from sleep reconnects within this time.

export function watchConnection() {
  const app = document.querySelector(`[${STATE}]`);
  if (!app) {
    return;
  }
  const notice = document.createElement("div");
  notice.className = "parlour afloat disconnected";
  const line = notice.appendChild(document.createElement("p"));
  line.className = "hitch bad";
  line.setAttribute("role", "alert");
  line.textContent = message("app-stopped");
  let timer = 0;
  const observer = new MutationObserver(() => {
    if (app.getAttribute(STATE) === "CONNECTED") {
      clearTimeout(timer);
      timer = 0;
      notice.remove();
    } else if (!timer) {
      timer = setTimeout(() => document.body.append(notice), GRACE_MS);
    }
  });
  observer.observe(app, { attributeFilter: [STATE] });
}
