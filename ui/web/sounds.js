// Quiet sounds, made in the browser, and their switch.

import { button } from "./dom.js";
import { message } from "./messages.js";

const STORE = "parlour sounds";
const VOLUME = 0.05;
const NOTE_SECONDS = 0.11;
const TUNES = {
  card: [392],
  step: [523],
  good: [523, 784],
  miss: [330, 262],
  end: [392, 330, 392, 523],
  win: [523, 659, 784, 1047, 784, 1047],
};

/** @type {AudioContext | undefined} */
let context;
/** @type {boolean | undefined} The choice, where the browser cannot store it. */
let unstored;

function isOn() {
  try {
    return unstored ?? localStorage.getItem(STORE) !== "off";
  } catch {
    return true;
  }
}

/** @param {boolean} on */
function setOn(on) {
  try {
    localStorage.setItem(STORE, on ? "on" : "off");
  } catch {
    unstored = on;
  }
}

/**
 * @param {AudioContext} audio
 * @param {number} frequency
 * @param {number} start
 */
function pluck(audio, frequency, start) {
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  const loudness = new GainNode(audio, { gain: 0 });
  const end = start + 2.5 * NOTE_SECONDS;
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
  loudness.gain.exponentialRampToValueAtTime(0.0001, end);
  tone.connect(loudness).connect(audio.destination);
  tone.start(start);
  tone.stop(end);
}

/**
 * Browsers allow sound only after a press, so until then nothing is played.
 * @param {keyof typeof TUNES} name
 */
export function sound(name) {
  if (!isOn() || document.hidden || !navigator.userActivation?.hasBeenActive || !window.AudioContext) {
    return;
  }
  context ??= new AudioContext();
  context.resume().catch(() => {});
  for (const [place, frequency] of TUNES[name].entries()) {
    pluck(context, frequency, context.currentTime + place * NOTE_SECONDS);
  }
}

/** @returns {HTMLElement} */
export function soundSwitch() {
  const label = () => (isOn() ? message("sound-on") : message("sound-off"));
  function toggle() {
    setOn(!isOn());
    element.textContent = label();
    sound("good");
  }
  const element = button(".small", { onclick: toggle, "data-key": "sound", "data-repeats": true }, label());
  return element;
}
