import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox } from "../../ui/web/outbox.js";

function filled(names, store = new Map()) {
  const outbox = new Outbox(store, "key");
  for (const name of names) {
    outbox.add({ stage: "0:play", do: name });
  }
  return outbox;
}

/** Make calls to a server that rejects some, and return the events that it took and how many were given up. */
function send(outbox, rejects) {
  const taken = [];
  let givenUp = 0;
  for (let call = 0; call < 50; call += 1) {
    const names = outbox.batch().map((event) => event.do);
    if (rejects(names, call)) {
      outbox.rejected();
    } else {
      taken.push(...names);
      givenUp += Number(outbox.accepted());
    }
  }
  return { taken, givenUp, left: outbox.events.length };
}

test("events go in order, a limited number at a time", () => {
  const names = Array.from({ length: 60 }, (_, number) => `event ${number}`);
  assert.deepEqual(
    send(filled(names), (batch) => batch.length > 25),
    { taken: names, givenUp: 0, left: 0 },
  );
});

test("an event that is added during a call waits for the next", () => {
  const outbox = filled(["first"]);
  outbox.batch();
  outbox.add({ stage: "0:play", do: "second" });
  outbox.accepted();
  assert.deepEqual(outbox.batch(), [{ stage: "0:play", do: "second" }]);
  assert.equal(outbox.isResend, false);
});

test("unanswered events outlive a refresh, and are known to be resent", () => {
  const store = new Map();
  filled(["draw"], store).batch();
  const again = new Outbox(store, "key");
  assert.equal(again.batch().length, 1);
  assert.equal(again.isResend, true);
});

test("only the event that can never be accepted is dropped", () => {
  const result = send(filled(["one", "bad", "two"]), (batch) => batch.includes("bad"));
  assert.deepEqual(result, { taken: ["one", "two"], givenUp: 1, left: 0 });
});

test("an event that fails once is kept", () => {
  assert.deepEqual(
    send(filled(["one"]), (_, call) => call === 0),
    { taken: ["one"], givenUp: 0, left: 0 },
  );
});

test("nothing is dropped when the match itself cannot be opened", () => {
  assert.deepEqual(
    send(filled(["one", "two"]), () => true),
    { taken: [], givenUp: 0, left: 2 },
  );
});

test("a damaged store jams nothing", () => {
  for (const kept of [5, {}, [null, "x"]]) {
    assert.deepEqual(new Outbox(new Map([["key", kept]]), "key").batch(), []);
  }
});
