// One call to the server, typed by its name.

/** @import { Answered, Asked, Trouble } from "./types.js" */

import { LANGUAGE } from "./from-server.js";
import { message } from "./messages.js";

const PATIENCE_MS = 60000;
const NEEDS_CODE = 401;
const CLASSROOM_FULL = 503;

/**
 * @template {keyof Asked} Name
 * @param {Name} name
 * @param {Asked[Name]} [body]
 * @returns {Promise<Partial<Answered[Name]> & Trouble & { offline?: boolean }>} With trouble, the answer is missing.
 */
export async function call(name, body) {
  try {
    const response = await fetch(`/parlour/api/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "Parlour-Language": LANGUAGE },
      body: JSON.stringify(body ?? {}),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.status === NEEDS_CODE || response.status === CLASSROOM_FULL) {
      location.reload();
    }
    return await response.json();
  } catch {
    /** @type {Partial<Answered[Name]>} */
    const nothing = {};
    return { ...nothing, error: message("app-not-answering"), retry: true, offline: true };
  }
}
