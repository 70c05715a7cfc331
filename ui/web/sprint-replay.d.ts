// The types of sprint-replay.js, for the checked modules that use it.

import type { SprintDrawing } from "./sprint.js";

export function replays(drawings: SprintDrawing[], seconds: number): HTMLElement;
