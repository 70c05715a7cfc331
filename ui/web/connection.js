// Says on every page when the app has stopped. Streamlit's own dialog for this is turned off in ui/serving/host_config.py.

export const NOT_ANSWERING = "The app is not answering. Check that it is still running.";
const STATE = "data-test-connection-state";
const GRACE_MS = 2000; // A tab that wakes from sleep reconnects within this time.

export function watchConnection() {
  const app = document.querySelector(`[${STATE}]`);
  if (!app) {
    return;
  }
  const notice = document.createElement("div");
  notice.className = "parlour afloat disconnected";
  const message = notice.appendChild(document.createElement("p"));
  message.className = "hitch bad";
  message.setAttribute("role", "alert");
  message.textContent = `${NOT_ANSWERING} This page carries on when it is back.`;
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
