// The types of pad.js, for the checked modules that use it.

import type { InkEvent, Point } from "./sketch.js";

export function lines(strokes: Point[][], label: string, duration?: number): SVGElement;

export class Pad {
  constructor(label: string, emit: (event: InkEvent) => unknown);
  element: HTMLElement;
  readonly strokes: Map<number, Point[]>;
  set(strokes: Map<number, Point[]>): void;
  lift(): void;
  lock(reason: string | null): void;
}
