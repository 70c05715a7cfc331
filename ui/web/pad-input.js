// Passes a pad's pointer events on as samples in board units, and keeps the browser's own gestures off it.

/** @import { Pointers, Sample } from "./pointers.js" */

export const BOARD = 1000;
const MAIN_BUTTON = 0;
const PEN_ERASER_BUTTON = 5;

/**
 * @param {number} value
 * @returns {number}
 */
function ontoBoard(value) {
  return Math.max(0, Math.min(BOARD, Math.round(value)));
}

/**
 * @param {SVGSVGElement} svg
 * @param {Pointers} pointers
 * @param {() => "pen" | "eraser" | null} tool Null while the pad takes no ink.
 */
export function listenToPad(svg, pointers, tool) {
  /**
   * @param {PointerEvent} event
   * @param {PointerEvent} [position] One of the moves that the browser has merged into `event`.
   * @returns {Sample}
   */
  function sample(event, position = event) {
    const { x, y } = new DOMPoint(position.clientX, position.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    return {
      id: event.pointerId,
      type: event.pointerType,
      point: [ontoBoard(x), ontoBoard(y)],
      time: event.timeStamp,
      size: Math.max(event.width, event.height),
      erases: tool() === "eraser" || event.button === PEN_ERASER_BUTTON,
    };
  }

  svg.addEventListener("pointerdown", (event) => {
    if (tool() && (event.button === MAIN_BUTTON || event.button === PEN_ERASER_BUTTON)) {
      event.preventDefault();
      svg.setPointerCapture(event.pointerId);
      pointers.down(sample(event));
    }
  });
  svg.addEventListener("pointermove", (event) => {
    const merged = event.getCoalescedEvents?.() ?? [];
    for (const position of merged.length > 0 ? merged : [event]) {
      pointers.move(sample(event, position));
    }
  });
  svg.addEventListener("pointerup", (event) => pointers.up(sample(event)));
  svg.addEventListener("pointercancel", (event) => pointers.cancel(sample(event)));
  svg.addEventListener("lostpointercapture", (event) => pointers.cancel(sample(event)));
  svg.addEventListener("contextmenu", (event) => event.preventDefault());

  /** @param {TouchEvent} event Unless this is prevented, an iPad takes quick strokes for handwriting and drops them. */
  function keepFromScribble(event) {
    if (tool() && event.cancelable) {
      event.preventDefault();
    }
  }
  svg.addEventListener("touchmove", keepFromScribble, { passive: false });
}
