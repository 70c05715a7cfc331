// Generated from ui/serving/schema.py by 'npm run types'. Do not edit it.

export interface Records {
  asked: Asked;
  answered: Answered;
  DixitInPlay: DixitInPlay;
  DixitReveal: DixitReveal;
  DixitReview: DixitReview;
  GameFacts: GameFacts;
  PictomaniaReveal: PictomaniaReveal;
  PictomaniaReview: PictomaniaReview;
  PictomaniaWithBoards: PictomaniaWithBoards;
  PictomaniaWithInk: PictomaniaWithInk;
  ReviewedDrawing: ReviewedDrawing;
  ShownPage: ShownPage;
  Trouble: Trouble;
}
export interface Asked {
  status: StatusCall;
  lobby: Nothing;
  start: {
    [k: string]: string | number | boolean;
  };
  deal: {
    [k: string]: string | number | boolean;
  };
  sync: SyncCall;
  replay: Question;
  advice: Question;
  sprint: Nothing;
  glance: GlanceCall;
  score: {
    [k: string]: unknown;
  };
  standing: Sheet;
  review: Question;
  "review-round": Question;
  retry: RetryCall;
  "retry-answer": RetryCall;
  daily: DailyCall;
  "daily-answer": DailyCall;
  drill: DrillCall;
  "drill-answer": DrillCall;
  "deck-cards": CoachCall;
  coach: CoachCall;
  progress: DailyCall;
  "results-table": Nothing;
}
export interface StatusCall {
  retry?: boolean;
}
export interface Nothing {}
export interface SyncCall {
  match: string;
  seen?: number;
  ink_as_events?: boolean;
  events?: GameEvent[];
  unfinished?: GameEvent | null;
}
/**
 * An action's own fields stand beside these.
 */
export interface GameEvent {
  stage: string;
  do: string;
}
export interface Question {
  match: string;
  round?: number;
  card?: number;
  clue?: string;
}
export interface GlanceCall {
  prompt: string;
  strokes: [number, number][][];
  final?: boolean;
  unaided?: boolean;
}
export interface Sheet {
  game: string;
  players: number;
  points: {
    [k: string]: number;
  }[];
  laps?: number;
}
export interface RetryCall {
  match: string;
  move: number;
  answer?: Answer;
}
/**
 * Each kind of puzzle reads the fields that it needs. Cards are given by their ids.
 */
export interface Answer {
  cards?: number[];
  red?: number | null;
  text?: string;
  strokes?: [number, number][][];
}
export interface DailyCall {
  day: string;
  step?: number;
  answer?: Answer1;
}
/**
 * Each kind of puzzle reads the fields that it needs. Cards are given by their ids.
 */
export interface Answer1 {
  cards?: number[];
  red?: number | null;
  text?: string;
  strokes?: [number, number][][];
}
export interface DrillCall {
  skill: "find" | "decoy" | "clue" | "draw" | "guess";
  number?: number;
  answer?: Answer2;
}
/**
 * Each kind of puzzle reads the fields that it needs. Cards are given by their ids.
 */
export interface Answer2 {
  cards?: number[];
  red?: number | null;
  text?: string;
  strokes?: [number, number][][];
}
export interface CoachCall {
  deck?: string;
  card?: number;
  clue?: string;
  players?: number;
}
export interface Answered {
  status: Status;
  lobby: Lobby;
  start: Started;
  deal: Started;
  sync: Synced;
  replay: Reveal;
  advice: Advice;
  sprint: Sprint;
  glance: Glanced;
  score: RoundPoints;
  standing: Standing;
  review: Review;
  "review-round": {
    [k: string]: unknown;
  };
  retry: CardPuzzle | DrawPuzzle | GuessPuzzle;
  "retry-answer": Outcome;
  daily: Daily;
  "daily-answer": Outcome;
  drill: Drill;
  "drill-answer": Outcome;
  "deck-cards": DeckCards;
  coach: Advice;
  progress: Progress;
  "results-table": Csv;
}
export interface Status {
  model: string;
  note: string | null;
  troubles: string[];
  jobs: string;
  learning: boolean;
  wait?: Wait;
}
export interface Wait {
  task: string;
  share: number;
}
export interface Lobby {
  decks: ListedDeck[];
  topics: {
    [k: string]: string;
  };
  choices: {
    [k: string]: [string, string][];
  };
  unfinished: UnfinishedMatch[];
  fan: ShownCard[];
  trouble: string | null;
  classAddress: string | null;
}
export interface ListedDeck {
  id: string;
  title: string;
  cards: number;
}
export interface UnfinishedMatch {
  id: string;
  game: string;
  played: number;
  result: null;
}
export interface ShownCard {
  id: number;
  url: string;
  alt: string;
}
export interface Started {
  match: string;
}
export interface Synced {
  refusals: string[];
  stale: number;
  clock: Clock | null;
  coached: boolean;
  snapshot: Snapshot | null;
}
/**
 * Times are milliseconds into the round.
 */
export interface Clock {
  now: number;
  lastCall: number | null;
  paused: boolean;
}
/**
 * A match as its player may see it. Until it is over, each game adds to this.
 */
export interface Snapshot {
  moves: number;
  stage: string;
  phase: string;
  round: number;
  lastTurn: boolean;
  you: number;
  seats: ShownSeat[];
  sides: string[];
  scores: number[];
  options: {
    [k: string]: string | number | boolean;
  };
  coached: boolean;
  played: number;
  reveal: Reveal | null;
  model?: string;
  note?: string | null;
  winners?: number[];
  moments?: Moment[];
}
export interface ShownSeat {
  name: string;
  face: string;
  character: string;
  side: number;
}
/**
 * A finished round. Each game adds to it.
 */
export interface Reveal {
  round: number;
  awards: ShownAward[];
}
export interface ShownAward {
  side: number;
  points: number;
  why: string;
}
/**
 * A highlight of a finished match, with a card or a drawing.
 */
export interface Moment {
  title: string;
  round: number;
  clue: string;
  text: string;
  card?: ShownCard;
  lines?: [number, number][][];
}
/**
 * `forecast` and `verdict` are for a table of bots.
 */
export interface Advice {
  notice?: string | null;
  forecast?: ShownForecast;
  verdict?: string;
  people?: ShownForecast;
  peopleVerdict?: string;
  note?: string | null;
  decoys?: ShownCard[];
  better?: ShownSuggestion[];
}
export interface ShownForecast {
  none: number;
  some: number;
  all: number;
  share: number;
}
export interface ShownSuggestion {
  card: ShownCard;
  clue: string;
  some: number;
}
export interface Sprint {
  prompts: [string, boolean][];
  seconds: number;
  model: string;
}
export interface Glanced {
  guesses: [string, number][];
  confidence: number;
  named: boolean;
}
export interface RoundPoints {
  points: {
    [k: string]: number;
  };
  reasons: NamedAward[];
}
export interface NamedAward {
  who: string;
  points: number;
  why: string;
}
export interface Standing {
  rounds: number | null;
  winners: string[] | null;
  mayAddLap: boolean;
  mayDropLap: boolean;
}
/**
 * Each game adds to this.
 */
export interface Review {
  you: number;
  seats: ShownSeat[];
  sides: string[];
  race: number[][];
}
export interface CardPuzzle {
  kind: "find" | "decoy" | "clue";
  task: string;
  teller: ShownSeat;
  clue: string;
  cards: ShownCard[];
  fewest: number;
  most: number;
  placesMarker: boolean;
}
export interface DrawPuzzle {
  kind: "draw";
  task: string;
  prompt: string;
  seconds: number;
}
export interface GuessPuzzle {
  kind: "guess";
  task: string;
  lines: [number, number][][];
  prompts: string[];
}
export interface Outcome {
  success: boolean;
  headline: string;
  details: string[];
  clue: string;
  cards: MarkedCard[];
  drawings: CaptionedDrawing[];
  suggestions: ShownSuggestion[];
}
export interface MarkedCard {
  id: number;
  url: string;
  alt: string;
  slot: number | null;
  isStory: boolean;
  marks: string[];
  voters: ShownSeat[];
}
export interface CaptionedDrawing {
  lines: [number, number][][];
  caption: string;
}
export interface Daily {
  day: string;
  steps: ("find" | "decoy" | "clue" | "draw" | "guess")[];
  results: boolean[];
  streak: number;
  puzzle: CardPuzzle | DrawPuzzle | GuessPuzzle | null;
  share: string | null;
}
export interface Drill {
  number: number;
  level: "novice" | "regular" | "expert";
  rating: number;
  isRepeat: boolean;
  puzzle: CardPuzzle | DrawPuzzle | GuessPuzzle;
}
export interface DeckCards {
  cards: ShownCard[];
}
export interface Progress {
  streak: number;
  skills: SkillLine[];
  suggested: SuggestedBots[];
  games: FinishedGame[];
  sprints: number[][];
  sprintLength: number;
  worstPrompts: [string, number][];
}
export interface SkillLine {
  skill: "find" | "decoy" | "clue" | "draw" | "guess";
  ratings: number[];
  level: "novice" | "regular" | "expert";
  tried: number;
  solved: number;
}
export interface SuggestedBots {
  game: string;
  level: "novice" | "regular" | "expert";
}
export interface FinishedGame {
  id: string;
  game: string;
  played: number;
  score: number;
  place: number;
  sides: number;
  told: number;
  toldWell: number;
  coached: boolean;
}
export interface Csv {
  csv: string;
}
export interface DixitInPlay {
  storyteller: number;
  clue: string;
  maxClue: number;
  notice: string | null;
  hand: ShownCard[];
  handSize: number;
  table: ShownCard[];
  own: number[];
  barred: number[];
  waiting: number[];
  toAdd: number;
  mostVotes: number;
  hasStoryCard: boolean;
  placesMarker: boolean;
  partner: number | null;
  partnerSays: string | null;
  storyPoints: number;
  singleVotePoints: number;
  decoyCap: number;
  turns: number | null;
  lastTurn: boolean;
  odds: {
    [k: string]: number;
  } | null;
}
export interface DixitReveal {
  round: number;
  awards: ShownAward[];
  storyteller: number;
  clue: string;
  story: number | null;
  verdict: string;
  table: LaidCard[];
  votes: ShownVote[];
  before: number[];
  after: number[];
  thoughts: ShownThought[];
}
export interface LaidCard {
  id: number;
  url: string;
  alt: string;
  owner: number;
}
export interface ShownVote {
  seat: number;
  slots: number[];
  red: number | null;
}
export interface ShownThought {
  move: number;
  seat: number;
  did: string;
  remark: string;
  model: string;
  cards: ShownCardOdds[];
  sharpness: number;
  forecast: ShownForecast | null;
  numbers: {
    [k: string]: number | string;
  }[];
  seen: number[];
}
export interface ShownCardOdds {
  card: number;
  cosine: number;
  picture: number;
  memory: number;
  recalled: string[];
  odds: number;
}
export interface DixitReview {
  you: number;
  seats: ShownSeat[];
  sides: string[];
  race: number[][];
  model: string;
  warning: string | null;
  total: Points;
  skill: number;
  luck: number;
  parts: {
    [k: string]: Points;
  };
  partnerPoints: number;
  hasStoryCard: boolean;
  decisions: ShownDecision[];
  costliest: number[];
}
export interface Points {
  best: number;
  expected: number;
  earned: number;
}
export interface ShownDecision {
  best: number;
  expected: number;
  earned: number;
  move: number;
  round: number;
  kind: "clue" | "decoy" | "find";
  teller: number;
  clue: string;
  chosen: ShownCard[];
  better: ShownCard[];
  suggestions: ShownSuggestion[];
  result: string;
  note: string | null;
}
export interface GameFacts {
  title: string;
  page: string;
  seats: number[];
  seatsInWords: string;
  usual: number;
  options: ShownOption[];
  pitch: string;
  steps: string[];
  points: [string, string][];
  notes: string[];
  differences: string[];
  comparison: [string, string][];
  unit: "turn" | "round";
  goal: number | null;
  sheet: SheetFacts | null;
  pictures: string[];
  hasReview: boolean;
  hasCoach: boolean;
}
/**
 * Where `choices` is null, they are in the lobby's.
 */
export interface ShownOption {
  name: string;
  legend: string;
  default: string | number | boolean;
  choices: [string | number | boolean, string][] | null;
}
export interface SheetFacts {
  form: "story" | "teams" | "crowd" | "drawings";
  tables: {
    [k: string]: SheetTable;
  };
  numbers: number[];
  mostLaps: number;
}
/**
 * What the scorekeeper's form holds for one number of players.
 */
export interface SheetTable {
  sides: number[][];
  cards: number;
  votes: number;
  bonusTokens: number;
}
export interface PictomaniaReveal {
  round: number;
  awards: ShownAward[];
  rounds: number;
  drawings: ShownDrawing[];
  sheep: number | null;
  sheet: number[][];
}
export interface ShownDrawing {
  symbol: number;
  number: number;
  prompt: string;
  lines: [number, number][][];
  pile: OpenedGuess[];
}
export interface OpenedGuess {
  seat: number;
  number: number;
  stars: number;
  move: number | null;
  remark: string | null;
}
export interface PictomaniaReview {
  you: number;
  seats: ShownSeat[];
  sides: string[];
  race: number[][];
  rounds: ReviewedRound[];
}
export interface ReviewedRound {
  prompt: string;
  lines: [number, number][][];
  finders: number;
  points: number;
  advice: string[];
}
export interface PictomaniaWithBoards {
  rounds: number;
  topics: string[][];
  numbers: number[];
  level: string;
  secret: ShownSecret | null;
  piles: number[][];
  guessed: {
    [k: string]: number;
  };
  stars: number[];
  bonusLeft: number[];
  takers: number[];
  stopping: number[];
  botsWait: boolean;
  chat: {
    [k: string]: string;
  };
  coach: [string, number][] | null;
  writing?: boolean;
  boards: (number | [number, number][] | null)[][][];
}
export interface ShownSecret {
  symbol: number;
  number: number;
}
export interface PictomaniaWithInk {
  rounds: number;
  topics: string[][];
  numbers: number[];
  level: string;
  secret: ShownSecret | null;
  piles: number[][];
  guessed: {
    [k: string]: number;
  };
  stars: number[];
  bonusLeft: number[];
  takers: number[];
  stopping: number[];
  botsWait: boolean;
  chat: {
    [k: string]: string;
  };
  coach: [string, number][] | null;
  writing?: boolean;
  ink: Ink;
}
export interface Ink {
  whole: boolean;
  events: (DrawEvent | EraseEvent)[];
}
export interface DrawEvent {
  do: "draw";
  seat?: number;
  stroke: number;
  points: [number, number][];
}
export interface EraseEvent {
  do: "erase";
  seat?: number;
  strokes: number[];
  undo?: boolean;
}
export interface ReviewedDrawing {
  model: string;
  beliefs: Belief[];
  knewAt: number | null;
  summary: string[];
  guesses: BotsGuess[];
  example: [number, number][][] | null;
}
/**
 * What the bots made of the first `strokes` strokes. `odds` are those of the right prompt.
 */
export interface Belief {
  strokes: number;
  odds: number;
  guess: string;
  guessOdds: number;
}
export interface BotsGuess {
  seat: number;
  right: boolean;
  remark: string;
}
export interface ShownPage {
  title: string;
  blurb: string;
}
/**
 * What any call may answer instead. With `retry` or `wait`, the same call may work later.
 */
export interface Trouble {
  wait?: Wait;
  outdated?: boolean;
  error?: string;
  retry?: boolean;
  noModel?: boolean;
  crashed?: boolean;
}
