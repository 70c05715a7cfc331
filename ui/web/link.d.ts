// The types of link.js, for the checked modules that use it.

import type { Answered, Asked, Synced, Trouble } from "./types.js";

export function showHitch(box: Element, answer: Trouble): void;
export function patiently<Name extends keyof Asked>(
  name: Name,
  body: Asked[Name],
  box: Element,
): Promise<Partial<Answered[Name]> & Trouble>;

export class Link {
  /** `hear` gets every good answer, and `pause` says how many milliseconds may pass before the next call. */
  constructor(match: string, hitch: Element, hear: (answer: Synced) => void, pause: () => number);
  send(event: { do: string } & Record<string, unknown>): void;
}
