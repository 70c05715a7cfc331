// The types of cards.js, for the checked modules that use it.

import type { Child } from "./dom.js";
import type { ShownCard } from "./types.js";

export function cardImage(card: Pick<ShownCard, "url" | "alt">): HTMLElement;
export function cardBack(): HTMLElement;
export function cardView(
  card: ShownCard,
  options?: { slot?: number; chosen?: boolean; onclick?: () => void; marks?: Child; below?: Child },
): HTMLElement;
export function cardRow(spec: string, cards: HTMLElement[]): HTMLElement;
