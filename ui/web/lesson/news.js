// Keeps a screen up to date with the lesson. The server says only that something has changed.

const HEARTBEAT_MS = 15000;
const RECONNECT_MS = 2000;

/**
 * Call `refresh` now, after each change and whenever the device wakes, but never twice at once.
 * The heartbeat keeps the student's place, and stands in for a socket that has died without a word.
 * @param {() => Promise<unknown>} refresh
 * @returns {() => Promise<void>} Asks for one more refresh, and waits for it.
 */
export function follow(refresh) {
  let latest = Promise.resolve();
  let isQueued = false;

  function update() {
    if (!isQueued) {
      isQueued = true;
      latest = latest.then(async () => {
        isQueued = false;
        await refresh().catch(reportError);
      });
    }
    return latest;
  }

  function connect() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/parlour/news`);
    socket.addEventListener("open", update);
    socket.addEventListener("message", update);
    socket.addEventListener("close", () => {
      update();
      setTimeout(connect, RECONNECT_MS);
    });
  }

  for (const event of ["visibilitychange", "online", "pageshow"]) {
    addEventListener(event, update);
  }
  setInterval(update, HEARTBEAT_MS);
  update();
  connect();
  return update;
}
