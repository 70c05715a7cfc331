// Past games: list, replay, export, import and delete.

/** @import { PastGames, ShelfCall, ShelvedGame } from "../types.js" */

import { call } from "../calls.js";
import { button, fill, h, toast } from "../dom.js";
import { saveText } from "../downloads.js";
import { LANGUAGE } from "../from-server.js";
import { patiently } from "../link.js";
import { message } from "../messages.js";
import { filePicker, sendFile } from "../uploads.js";
import { carefulButton, outcome, pager } from "./pieces.js";

/** @param {string} id */
async function exportGame(id) {
  const { name, text, error } = await call("export-game", { id });
  if (name && text) {
    saveText(name, text, "application/json");
  } else {
    toast(error ?? "");
  }
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} hitch
 */
export function mount(root, hitch) {
  const [list, result] = [h(".shelf-list"), h("")];
  let page = 0;

  /** @param {ShelvedGame} game */
  function gameView({ id, title, played, outcome, finished, url, review }) {
    const when = new Date(1000 * played).toLocaleString(LANGUAGE, { dateStyle: "medium", timeStyle: "short" });
    const exporting = { onclick: () => exportGame(id), title: !finished && message("shelf-export-secrets") };
    return h(
      "li.paper.shelf-game",
      h("", h("h3", { dir: "auto" }, title), h("p", outcome), h("small", when)),
      h(
        ".row.shelf-buttons",
        url && h("a.button.main", { href: url }, finished ? message("shelf-replay") : message("shelf-carry-on")),
        review && h("a.button", { href: review }, message("review-open")),
        url && button("", exporting, message("shelf-export")),
        carefulButton(message("shelf-delete"), message("shelf-no-undo"), () => ask({ do: "delete", id, page })),
      ),
    );
  }

  /** @param {Partial<PastGames>} answer */
  function show({ games, pages = 1 }) {
    if (games) {
      fill(
        list,
        games.length > 0 ? h("ul.shelf-list", games.map(gameView)) : h("p.paper", message("shelf-no-games")),
        pager(page, pages, (to) => ask({ page: to })),
      );
    }
  }

  /** @param {ShelfCall} asked */
  async function ask(asked) {
    page = asked.page ?? 0;
    show(await patiently("past-games", asked, hitch));
  }

  /** @param {File[]} files */
  async function importGame([file]) {
    const sent = await sendFile(file);
    if ("error" in sent) {
      fill(result, outcome(sent.error, true));
      return;
    }
    const { said, error = "" } = await call("import-game", { id: sent.id });
    fill(result, said ? outcome(said) : outcome(error, true));
    if (said) {
      ask({});
    }
  }

  fill(
    root,
    h(
      "section.felt.shelf-form",
      h("h2", message("shelf-games-pitch")),
      h("p", message("shelf-games-note")),
      filePicker(message("shelf-import"), importGame),
      result,
    ),
    list,
  );
  ask({});
}
