// The page of a game: the set-up screen, or the match that the address names.

import { fill, h } from "./dom.js";
import { GAMES, matchUrl } from "./games.js";
import { patiently } from "./link.js";
import { setUpScreen } from "./set-up.js";

const NUMBERS = ["players", "laps"];

/** A link such as /dixit?deal=owl&players=6 starts that game, or carries it on. */
function optionsIn(query, page) {
  const game = GAMES[query.get("game")]?.page === page ? query.get("game") : page;
  const value = (name, text) => (NUMBERS.includes(name) ? Number(text) : name === "eyes_only" ? text === "true" : text);
  return { players: GAMES[game].usual, ...Object.fromEntries([...query].map(([name, text]) => [name, value(name, text)])), game };
}

export async function mount(root, { page }) {
  const query = new URLSearchParams(location.search);
  const { play } = await import(`./${page}.js`);

  function open(match, game = page) {
    history.replaceState(null, "", matchUrl(game, match));
    const hitch = h("");
    const screen = h(`.${page}`);
    fill(root, hitch, screen);
    root.scrollIntoView();
    play(screen, { match, hitch, start, leave: `/${page}` });
  }

  async function start(options, how = "start") {
    const hitch = h("");
    root.querySelector(".starting")?.remove();
    root.prepend(h(".starting", hitch));
    root.inert = true;
    const { match } = await patiently(how, options, hitch);
    root.inert = false;
    if (match) open(match, options.game);
    else hitch.scrollIntoView({ block: "center" });
    return match;
  }

  if (query.has("match")) return open(query.get("match"));
  const options = optionsIn(query, page);
  const starts = query.has("start") || query.has("deal");
  if (!starts || !(await start(options, options.deal ? "deal" : "start"))) root.append(await setUpScreen(page, options, start));
}
