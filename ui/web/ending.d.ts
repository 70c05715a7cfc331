// The types of ending.js, for the checked modules that use it.

import type { Chrome } from "./chrome.js";
import type { Child } from "./dom.js";
import type { Reveal, Snapshot } from "./types.js";

/** What a game's `play` is given beside its root. */
export interface GamePage {
  match: string;
  hitch: HTMLElement;
  start(options: Snapshot["options"]): Promise<string | undefined>;
  leave: string;
}

export function showEnding<Shown extends Reveal>(
  stage: HTMLElement,
  game: Snapshot,
  chrome: Chrome,
  page: GamePage,
  showReveal: (reveal: Shown, after: Child, key: string) => void,
): void;
