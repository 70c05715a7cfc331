// The home page: one click to a game.

import { ARRIVED, watchArrival } from "./arrival.js";
import { button, face, fill, h } from "./dom.js";
import { IS_STUDENT, PAGES } from "./from-server.js";
import { GAMES, matchUrl } from "./games.js";
import { call, patiently } from "./link.js";
import { message } from "./messages.js";

const CAT = [
  [[250, 420], [230, 150], [410, 290], [590, 290], [770, 150], [750, 420], [790, 600], [700, 790], [500, 850], [300, 790], [210, 600], [250, 420]],
  [[390, 470], [390, 520]], [[610, 470], [610, 520]], [[460, 600], [540, 600], [500, 650], [460, 600]],
  [[400, 710], [460, 720], [500, 650], [540, 720], [600, 710]],
  [[320, 610], [80, 560]], [[320, 660], [90, 700]], [[680, 610], [920, 560]], [[680, 660], [910, 700]],
];

const door = (href, code, title, text) => h("a.door", { href }, face(code), h("span", h("strong", title), text));

function box(game, title, art, text) {
  return h(
    "section.felt.box",
    art,
    h("h2", title),
    h("p", text),
    h(".row", h("a.button.main", { href: `/${game}?start` }, message("home-play", { game: title })), h("a.button", { href: `/${game}`, "aria-label": message("home-set-up-game", { game: title }) }, message("home-set-up"))),
  );
}

export async function mount(root) {
  const [fan, doodle, resume, hitch, model] = [h(".fan"), h(".fan"), h(".row"), h(""), h(".model")];
  const art = { dixit: fan, pictomania: doodle };
  fill(
    root,
    h("header.welcome", h("h1", "CLIP Parlour"), h("p", message("home-welcome"))),
    resume,
    h(".boxes", Object.entries(PAGES).map(([page, { title, blurb }]) => box(page, title, art[page], blurb))),
    h(
      "nav.doors",
      { "aria-label": message("home-more") },
      door("/practice", "1F3AF", message("page-practice"), message("home-practice")),
      door("/lab", "1F52C", message("home-lab-title"), message("home-lab")),
      !IS_STUDENT && door("/teach", "1F3EB", message("teach-page"), message("home-teach")),
      door("/shelf", "1F4DA", message("home-shelf-title"), message("home-shelf")),
    ),
    hitch,
    model,
  );
  // The pad's modules must not hold up the first paint.
  import("./pad.js").then(({ lines }) => fill(doodle, lines(CAT, message("home-cat"), 2500)));
  const lobby = await call("lobby");
  fill(fan, lobby.fan?.map((card, place) => h("img", { src: card.url, alt: "", style: { "--place": place - 2 } })));
  const last = lobby.unfinished?.[0];
  fill(resume, lobby.classDeal && h("a.button.main", { href: lobby.classDeal }, message("room-deal-play")), last && h("a.button", { href: matchUrl(last.game, last.id) }, message("home-carry-on", { game: GAMES[last.game].title })));
  showModel(model, hitch);
}

async function showModel(model, hitch) {
  const status = await patiently("status", {}, hitch);
  const { mayRetry } = await call("arrival", {});
  async function retry() {
    await call("status", { retry: true });
    showModel(model, hitch);
  }
  fill(
    model,
    status.troubles?.map((trouble) => h(".hitch.bad", { role: "alert" }, trouble)),
    status.model && h("p", message("home-model-before"), h("strong", status.model), message("home-model-after"), status.jobs, status.note),
    mayRetry && button(".small", { onclick: retry }, message("try-again")),
    status.learning && h("p", message("home-learning")),
    h("p", message("home-credit")),
  );
  if (status.arriving && model.isConnected) {
    addEventListener(ARRIVED, () => showModel(model, hitch), { once: true });
    watchArrival();
  }
}
