// The events that the server has yet to save. They outlive a refresh, and one that can never be accepted is dropped.

/** @import { GameEvent } from "./types.js" */

/** @typedef {{ get(key: string): unknown, set(key: string, value: unknown): void }} Store */

const EVENTS_A_CALL = 25;
const TRIES = 3;

/**
 * @param {any} value
 * @returns {value is GameEvent}
 */
function isEvent(value) {
  return typeof value?.stage === "string" && typeof value.do === "string";
}

/**
 * Call `batch`, send what it returns, and report `accepted` or `rejected`. Report nothing if no answer came.
 *
 * A rejected call may be the fault of the match, and then every event must be kept. So an empty call follows it. If that
 * is accepted, the events are to blame, and they are tried one by one.
 */
export class Outbox {
  /** @type {GameEvent[]} */
  events;
  #store;
  #key;
  #sent = 0;
  #alreadyTried;
  #probing = false;
  #suspects = 0;
  #rejections = 0;
  /** Whether the server may have had the latest batch before. */
  isResend = false;

  /**
   * @param {Store} store
   * @param {string} key
   */
  constructor(store, key) {
    const kept = store.get(key);
    this.events = Array.isArray(kept) ? kept.filter(isEvent) : [];
    this.#alreadyTried = this.events.length;
    this.#store = store;
    this.#key = key;
  }

  /** @param {GameEvent} event */
  add(event) {
    this.events.push(event);
    this.#store.set(this.#key, this.events);
  }

  /** Whether the next call is the empty one that follows a rejection. */
  get isProbing() {
    return this.#probing;
  }

  /** @returns {GameEvent[]} */
  batch() {
    const most = this.#suspects > 0 ? 1 : EVENTS_A_CALL;
    const batch = this.#probing ? [] : this.events.slice(0, most);
    this.#sent = batch.length;
    this.isResend = this.#alreadyTried > 0;
    this.#alreadyTried = Math.max(this.#alreadyTried, batch.length);
    return batch;
  }

  /** @returns {boolean} Whether an event has now been given up. */
  accepted() {
    const givenUp = this.#probing && this.#rejections >= TRIES;
    this.#probing = false;
    this.#remove(givenUp ? 1 : this.#sent);
    return givenUp;
  }

  /** @returns {boolean} Whether an event may be to blame. If not, the match is. */
  rejected() {
    if (this.#sent === 0) {
      this.#rejections = 0;
      return false;
    }
    this.#probing = true;
    this.#suspects = Math.max(this.#suspects, this.#sent);
    if (this.#sent === 1) {
      this.#rejections += 1;
    }
    return true;
  }

  /** @param {number} count */
  #remove(count) {
    if (count === 0) {
      return;
    }
    this.events.splice(0, count);
    this.#store.set(this.#key, this.events);
    this.#suspects = Math.max(0, this.#suspects - count);
    this.#alreadyTried = Math.max(0, this.#alreadyTried - count);
    this.#rejections = 0;
  }
}
