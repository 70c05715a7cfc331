// Turns a message into text. The words are in engine/messages.

/** @import { Parameters } from "./fluent.js" */

import { format } from "./fluent.js";
import { LANGUAGE, PATTERNS } from "./from-server.js";

/**
 * @param {string} id
 * @param {Parameters} [parameters]
 * @returns {string}
 */
export function message(id, parameters = {}) {
  return format(PATTERNS[id], parameters, LANGUAGE);
}
