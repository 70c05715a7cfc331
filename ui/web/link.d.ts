// The types of link.js, for the checked modules that use it.

import type { Answered, Asked, Trouble } from "./types.js";

export function showHitch(box: Element, answer: Trouble): void;
export function patiently<Name extends keyof Asked>(
  name: Name,
  body: Asked[Name],
  box: Element,
): Promise<Partial<Answered[Name]> & Trouble>;
