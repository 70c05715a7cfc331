// What a key press means.

const INPUT_METHOD_KEY_CODE = 229;

/**
 * Whether this is an Enter that submits, and not one that confirms an input method's text.
 * Chrome sends that Enter while it is still composing. Safari sends it afterwards, marked only by its key code.
 * @param {Pick<KeyboardEvent, "key" | "isComposing" | "keyCode">} event
 * @returns {boolean}
 */
export function submits(event) {
  return event.key === "Enter" && !event.isComposing && event.keyCode !== INPUT_METHOD_KEY_CODE;
}
