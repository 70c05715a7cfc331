// The page of a game: the set-up screen, or the match that the address names.

import { followHistory } from "./address.js";
import { fill, h } from "./dom.js";
import { GAMES, matchUrl } from "./games.js";
import { patiently } from "./link.js";
import { optionsIn } from "./options.js";
import { setUpScreen } from "./set-up.js";

export async function mount(root, { page }) {
  const loading = import(`./${page}.js`);
  let opened;

  async function open(match) {
    const hitch = h("");
    const screen = h(`.${page}`);
    opened = match;
    fill(root, hitch, screen);
    root.scrollIntoView();
    const { play } = await loading;
    play(screen, { match, hitch, start, leave: `/${page}` });
  }

  /** A link that starts a game is replaced by the game's address, or Back would start another. */
  async function start(options, how = "start", step = "pushState") {
    const hitch = h("");
    root.querySelector(".starting")?.remove();
    root.prepend(h(".starting", hitch));
    root.inert = true;
    const { match } = await patiently(how, options, hitch);
    root.inert = false;
    if (match && hitch.isConnected) {
      history[step](null, "", matchUrl(options.game, match));
      open(match);
    } else hitch.scrollIntoView({ block: "center" });
    return match;
  }

  async function show() {
    const query = new URLSearchParams(location.search);
    if (query.has("match")) return query.get("match") === opened || open(query.get("match"));
    opened = undefined;
    fill(root);
    const options = optionsIn(GAMES, page, query);
    const starts = query.has("start") || query.has("deal");
    if (starts && (await start(options, options.deal ? "deal" : "start", "replaceState"))) return;
    const screen = await setUpScreen(page, options, start);
    if (opened === undefined && !root.querySelector(".set-up")) root.append(screen);
  }

  followHistory(root, show);
  await show();
}
