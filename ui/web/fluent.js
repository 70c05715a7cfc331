// Formats the messages of the Fluent catalogue, which engine/messages/compiled.py has turned into JSON.

/** @typedef {Record<string, string | number>} Parameters */
/** @typedef {{ id: string, parameters?: Parameters }} Message */
/**
 * @typedef {object} Placeable A parameter or, with `variants`, a choice that depends on it.
 * @property {string} variable
 * @property {Intl.NumberFormatOptions} [format]
 * @property {Record<string, Pattern>} [variants]
 * @property {string} [default]
 */
/** @typedef {(string | Placeable)[]} Pattern */

/**
 * @param {Record<string, Pattern>} variants
 * @param {string | number} value
 * @param {string} language
 * @returns {string | undefined} The first key that is the value itself, or its plural category.
 */
function matchingKey(variants, value, language) {
  const keys = [String(value)];
  if (typeof value === "number") {
    keys.push(new Intl.PluralRules(language).select(value));
  }
  return keys.find((key) => Object.hasOwn(variants, key));
}

/**
 * @param {Placeable} placeable
 * @param {Parameters} parameters
 * @param {string} language
 * @returns {string}
 */
function place(placeable, parameters, language) {
  const value = parameters[placeable.variable];
  if (value === undefined) {
    throw new Error(`A message lacks its parameter ${placeable.variable}.`);
  }
  if (placeable.variants) {
    const key = matchingKey(placeable.variants, value, language) ?? String(placeable.default);
    return format(placeable.variants[key], parameters, language);
  }
  return typeof value === "number" ? value.toLocaleString(language, placeable.format) : value;
}

/**
 * @param {Pattern} pattern
 * @param {Parameters} parameters
 * @param {string} language
 * @returns {string}
 */
export function format(pattern, parameters, language) {
  return pattern.map((part) => (typeof part === "string" ? part : place(part, parameters, language))).join("");
}
