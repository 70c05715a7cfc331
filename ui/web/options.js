// The options of the games on one page: their defaults, and how they are written in an address.

/** @import { GameFacts, Lobby } from "./types.js" */

/** @typedef {Record<string, GameFacts>} Games */
/** @typedef {{ game: string, players: number } & Record<string, string | number | boolean>} Options */

/**
 * @param {Games} games
 * @param {string} page
 * @returns {string[]} The names of the games that are played there. The first is the usual one.
 */
export function gamesOn(games, page) {
  return Object.keys(games).filter((name) => games[name].page === page);
}

/**
 * A choice lasts while the player looks at the other games on the page, so their options have defaults too.
 * @param {Games} games
 * @param {string} game
 * @returns {Options}
 */
export function usualOptions(games, game) {
  const options = [...gamesOn(games, games[game].page), game].flatMap((name) => games[name].options);
  const defaults = Object.fromEntries(options.map((option) => [option.name, option.default]));
  return { ...defaults, deal: "", players: games[game].usual, game };
}

/**
 * @param {string} text
 * @param {unknown} usual
 * @returns {string | number | boolean} A value of the same type as `usual`.
 */
function typedLike(text, usual) {
  if (typeof usual === "number") {
    return Number(text);
  }
  return typeof usual === "boolean" ? text === "true" : text;
}

/**
 * A link such as /dixit?deal=owl&players=6 names the options that are not the usual ones.
 * @param {Games} games
 * @param {string} page
 * @param {URLSearchParams} query
 * @returns {Options}
 */
export function optionsIn(games, page, query) {
  const names = gamesOn(games, page);
  const usual = usualOptions(games, names.find((name) => name === query.get("game")) ?? names[0]);
  const given = [...query].filter(([name]) => Object.hasOwn(usual, name));
  const typed = given.map(([name, text]) => [name, typedLike(text, usual[name])]);
  return { ...usual, ...Object.fromEntries(typed), game: usual.game };
}

/**
 * The usual options are left out, as students may have to type it.
 * @param {Games} games
 * @param {Options} options
 * @returns {string}
 */
export function dealPath(games, options) {
  const { page } = games[options.game];
  /** @type {Options} */
  const usual = { ...usualOptions(games, options.game), game: gamesOn(games, page)[0] };
  const changed = Object.keys(usual).filter((name) => options[name] !== usual[name]);
  return `/${page}?${new URLSearchParams(changed.map((name) => [name, String(options[name])]))}`;
}

/**
 * Put the default in place of a kept choice whose deck or words have been deleted since.
 * @param {Options} options
 * @param {Options} given What the address asked for, which stands.
 * @param {Options} usual
 * @param {Lobby["choices"]} choices
 * @returns {Options}
 */
export function withoutDeleted(options, given, usual, choices) {
  const lost = Object.keys(choices).filter(
    (name) => options[name] !== given[name] && !choices[name].some(([value]) => value === options[name]),
  );
  return { ...options, ...Object.fromEntries(lost.map((name) => [name, usual[name]])) };
}
