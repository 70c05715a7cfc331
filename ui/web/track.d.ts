// The types of track.js, for the checked modules that use it.

import type { Snapshot } from "./types.js";

export function hue(side: number): Record<string, number>;
export function who(game: Pick<Snapshot, "seats">, seat: number): HTMLElement;
export function seatRow(game: Snapshot, scores: number[], roles?: Record<number, string>): HTMLElement;
