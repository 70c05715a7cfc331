// The server writes from-server.js when it is asked for. See ui/serving/from_server.py.

import type { Pattern } from "./fluent.js";
import type { GameFacts, ShownPage } from "./types.js";

export const LANGUAGE: string;
export const LANGUAGE_NAMES: Record<string, string>;
export const GAMES: Record<string, GameFacts>;
export const PAGES: Record<string, ShownPage>;
export const SAMPLE_CARDS: string[];
export const PATTERNS: Record<string, Pattern>;
export const IS_STUDENT: boolean;
