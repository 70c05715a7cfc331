// The inputs that the Lab's tools share: a picture from the deck, the pad or a camera, and phrases.

/** @import { Point } from "../sketch.js" */
/** @import { PictureChoice } from "../types.js" */
/** @import { Inputs, Workbench } from "./workbench.js" */

import { call } from "../calls.js";
import { button, chips, fill, h, toast } from "../dom.js";
import { fitted } from "../figures/pixels.js";
import { message } from "../messages.js";
import { Pad } from "../pad.js";
import { filePicker, sendFile } from "../uploads.js";
import { hasCamera, takePhoto } from "./camera.js";
import { pickCards } from "./card-picker.js";

/**
 * @param {Workbench} bench
 * @returns {PictureChoice | null} Null until there is a picture.
 */
export function chosenPicture({ inputs: { source, deck, card, strokes, photo } }) {
  if (source === "draw") {
    return strokes.length > 0 ? { strokes } : null;
  }
  if (source === "photo") {
    return photo && { upload: photo.upload };
  }
  return { deck, card };
}

/**
 * @param {Point[][]} strokes
 * @param {(strokes: Point[][]) => unknown} drawn
 */
export function padWith(strokes, drawn) {
  const pad = new Pad(message("lab-pad"), () => drawn([...pad.strokes.values()]));
  pad.set(new Map(strokes.entries()));
  return pad;
}

/**
 * @param {Workbench} bench
 * @param {() => unknown} changed
 */
export function padField(bench, changed) {
  const pad = padWith(bench.inputs.strokes, (strokes) => {
    bench.set({ strokes });
    changed();
  });
  return h(".lab-pad", pad.element);
}

/**
 * @param {Workbench} bench
 * @param {() => unknown} changed
 */
function photoField(bench, changed) {
  /** @param {File} file */
  async function take(file) {
    bench.hint(message("upload-sending", { name: file.name }));
    const sent = await sendFile(file);
    const { upload, url, error } =
      "error" in sent ? { ...sent, upload: "", url: "" } : await call("lab-picture", { upload: sent.id });
    if (upload && url) {
      const earlier = bench.inputs.photo;
      bench.set({ photo: { upload, url } });
      call("discard", { uploads: earlier ? [earlier.upload] : [] });
    } else {
      toast(error ?? "");
    }
    changed();
  }

  const { photo } = bench.inputs;
  return [
    photo ? fitted(photo.url, message("lab-your-picture")) : h(".fig-room"),
    h(
      ".row",
      filePicker(message("lab-upload"), ([file]) => take(file), { accept: "image/*,.heic,.heif" }),
      hasCamera() && button("", { onclick: () => takePhoto(take) }, message("camera-title")),
    ),
  ];
}

/**
 * @param {Workbench} bench
 * @param {() => unknown} changed
 */
function cardField(bench, changed) {
  const { cards } = bench.stock;
  const { url, alt } = bench.card(bench.inputs.card) ?? cards[0];

  function pick() {
    pickCards(cards, [bench.inputs.card], 1, ([card]) => {
      bench.set({ card });
      changed();
    });
  }

  const picture = fitted(url, alt);
  picture.addEventListener("click", pick);
  return [picture, h(".row", button("", { onclick: pick, "data-key": "another card" }, message("lab-another-card")))];
}

/**
 * @param {Workbench} bench
 * @param {() => unknown} changed
 * @param {typeof cardField} [cards] What to show for the deck, if not one card.
 */
export function pictureField(bench, changed, cards = cardField) {
  const body = h(".lab-picture");

  function show() {
    const { source } = bench.inputs;
    body.dataset.source = source;
    if (source === "draw") {
      fill(body, padField(bench, changed));
    } else {
      fill(body, (source === "card" ? cards : photoField)(bench, showAgain));
    }
  }

  function showAgain() {
    show();
    changed();
  }

  /** @type {[Inputs["source"], string][]} */
  const sources = [
    ["card", message("lab-source-card")],
    ["draw", message("lab-source-draw")],
    ["photo", message("lab-source-photo")],
  ];
  show();
  const chooser = chips(message("lab-source"), sources, bench.inputs.source, (source) => {
    bench.set({ source });
    showAgain();
  });
  return [h(".lab-sources", chooser), body];
}

/**
 * @param {Workbench} bench
 * @param {"phrases" | "phrase" | "matchPhrases" | "search" | "mapPhrases" | "words"} name
 * @param {string} label
 * @param {number} rows
 * @param {() => unknown} changed
 */
export function textField(bench, name, label, rows, changed) {
  const attributes = { dir: "auto", autocapitalize: "none", rows: rows > 1 && rows };
  const field = /** @type {HTMLInputElement} */ (h(rows > 1 ? "textarea" : "input", attributes));
  field.value = bench.inputs[name];
  field.addEventListener("input", () => {
    bench.set({ [name]: field.value });
    changed();
  });
  return h("label.fig-field.lab-text", label, field);
}

/**
 * Return the different lines that are not blank.
 * @param {string} text
 */
export function linesOf(text) {
  return [...new Set(text.split("\n").map((line) => line.trim()))].filter(Boolean);
}

/**
 * Fill the controls with a picture and a list of phrases.
 * @param {Workbench} bench
 * @param {(asked: { picture: PictureChoice, phrases: string[] }) => unknown} ask Called whenever there are both.
 */
export function offerPictureAndPhrases(bench, ask) {
  function update() {
    const [picture, phrases] = [chosenPicture(bench), linesOf(bench.inputs.phrases)];
    if (picture && phrases.length > 0) {
      ask({ picture, phrases });
    } else {
      bench.hint(message("lab-needs-picture-and-phrase"));
    }
  }

  fill(
    bench.controls,
    pictureField(bench, update),
    textField(bench, "phrases", message("lab-phrases-label"), 4, update),
  );
  update();
}
