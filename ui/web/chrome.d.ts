// The types of chrome.js, for the checked modules that use it.

import type { Link } from "./link.js";
import type { Snapshot } from "./types.js";

export class Chrome {
  constructor(link: Link);
  bar: HTMLElement;
  controls: HTMLElement;
  foot: HTMLElement;
  say(words: string): void;
  catchFocus(): void;
  footer(game: Snapshot, progress: string, leave: string): void;
}
