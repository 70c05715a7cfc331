// The wall of what the class has drawn or written, as far as the teacher has let it through.

/** @import { Entry } from "../types.js" */

import { button, face, h, percent } from "../dom.js";
import { message } from "../messages.js";
import { lines } from "../pad.js";

const WALL_ASPECT = 2.6;
const MOST_WITH_GUESSES = 12;

/**
 * @param {Entry[]} entries
 * @param {(entry: Entry) => unknown} open
 */
function drawingsWall(entries, open) {
  const down = Math.max(1, Math.round(Math.sqrt(entries.length / WALL_ASPECT)));
  const hasRoom = entries.length <= MOST_WITH_GUESSES;
  const tiles = entries.map((entry) => {
    const { name, strokes, result, odds, succeeded } = entry;
    const drawing = lines(strokes ?? [], message("lesson-drawing-by", { name, result }));
    return h(
      "li",
      { class: { "is-right": succeeded } },
      button(".lesson-tile", { onclick: () => open(entry), title: result }, drawing),
      h("p", face(entry.face), hasRoom ? result : percent(odds ?? 0)),
    );
  });
  const style = {
    "--down": down,
    "--across": Math.ceil(entries.length / down),
    "--caption": hasRoom ? "3.4em" : "1.9em",
  };
  return h(".fig-room", h("ol.lesson-drawings", { style }, tiles));
}

/** @param {Entry[]} entries */
function wordsWall(entries) {
  const notes = entries.map(({ name, face: code, text, result, succeeded }) =>
    h(
      "li",
      { class: { "is-right": succeeded } },
      face(code, name),
      h("p", { dir: "auto" }, h("span", text), result && h("span", result)),
    ),
  );
  const list = h("ul.lesson-notes", { tabindex: 0, class: { "is-few": entries.length <= 6 } }, notes);

  function turnPage() {
    const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 1;
    list.scrollTo({ top: isAtEnd ? 0 : list.scrollTop + 0.85 * list.clientHeight });
  }

  const more = h(
    ".row",
    { hidden: true },
    button("", { onclick: turnPage, "data-repeats": true }, message("lesson-more")),
  );
  requestAnimationFrame(() => {
    more.hidden = list.scrollHeight <= list.clientHeight;
  });
  return [list, more];
}

/**
 * @param {Entry[]} entries
 * @param {(entry: Entry) => unknown} open What a press on a drawing does.
 */
export function wallView(entries, open) {
  if (entries.length === 0) {
    return h("p.lab-hint", message("lesson-wall-empty"));
  }
  return entries[0].strokes ? drawingsWall(entries, open) : wordsWall(entries);
}
