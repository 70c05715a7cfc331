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
  arrival: Nothing;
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
  lab: DeckCall;
  "lab-picture": UploadCall;
  "lab-table": TableCall;
  "lab-steps": PairsCall;
  "lab-matrix": MatrixCall;
  "lab-search": SearchCall;
  "lab-look": LookCall;
  "lab-map": MapCall;
  "lab-fool": Trial;
  "lab-train": TrainCall;
  "lab-compare": PairsCall;
  decks: ShelfCall;
  eyes: Nothing;
  "new-deck": NewDeckCall;
  "topic-sets": ShelfCall;
  "preview-words": WordsCall;
  "keep-words": WordsCall;
  "open-words": ShelfCall;
  "past-games": ShelfCall;
  "export-game": FileCall;
  "import-game": FileCall;
  memory: MemoryCall;
  models: ModelCall;
  discard: DiscardCall;
  room: RoomCall;
  teach: TeachCall;
  "lesson-answers": Nothing;
  whereabouts: Nothing;
  phone: Nothing;
  projector: Nothing;
  desk: Nothing;
  "lesson-answer": AnswerCall;
  "lesson-command": Command;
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
export interface DeckCall {
  deck?: string;
}
export interface UploadCall {
  upload: string;
}
export interface TableCall {
  rows: {
    [k: string]: string | number;
  }[];
}
export interface PairsCall {
  picture: PictureChoice;
  phrases: string[];
}
/**
 * A drawing if it has `strokes`, else an upload if it names one, else a card.
 */
export interface PictureChoice {
  deck?: string;
  card?: string;
  upload?: string;
  strokes?: [number, number][][];
}
export interface MatrixCall {
  pictures: PictureChoice[];
  phrases: string[];
}
export interface SearchCall {
  deck?: string;
  phrase?: string;
  picture?: PictureChoice | null;
}
export interface LookCall {
  picture: PictureChoice;
  phrase: string;
}
export interface MapCall {
  phrases: string[];
  deck?: string;
}
/**
 * A challenge's name, and what was filled in. Each challenge uses only some of the fields.
 */
export interface Trial {
  challenge: string;
  thing?: string;
  other?: string;
  count?: number;
  text?: string;
}
export interface TrainCall {
  examples: [string, [number, number][][]][];
  test?: [number, number][][];
}
/**
 * It says what is to be done, and never what the page shows, so that an old tab changes nothing by itself.
 */
export interface ShelfCall {
  do?: "list" | "share" | "unshare" | "delete";
  id?: string;
  page?: number;
}
export interface NewDeckCall {
  attempt: string;
  title?: string;
  uploads?: string[];
  folder?: string;
  rows?: number;
  columns?: number;
}
export interface WordsCall {
  title?: string;
  typed?: string;
  upload?: string;
  layout?: string;
  encoding?: string;
  editing?: string;
}
export interface FileCall {
  id: string;
}
export interface MemoryCall {
  forget?: "nothing" | "clues" | "drawings";
  clue?: number | null;
  prompt?: string | null;
  clue_page?: number;
  drawing_page?: number;
}
export interface ModelCall {
  do?: "list" | "load" | "unload" | "swap" | "read drawings" | "leave drawings";
  name?: string;
}
export interface DiscardCall {
  uploads: string[];
}
export interface RoomCall {
  free_places?: boolean;
  deal?: string | null;
}
export interface TeachCall {
  do?: "list" | "start" | "add" | "delete" | "erase";
  id?: string;
}
export interface AnswerCall {
  question: string;
  given: Given;
}
/**
 * What a student sends. A question uses one of the fields.
 */
export interface Given {
  choice?: number | null;
  text?: string;
  strokes?: [number, number][][];
  trial?: Trial | null;
}
export interface Command {
  do:
    | "next"
    | "go to"
    | "again"
    | "hands"
    | "pause"
    | "resume"
    | "tool"
    | "lock"
    | "unlock"
    | "end"
    | "show"
    | "hide"
    | "remove"
    | "readmit";
  position?: string;
  number?: number;
  hands?: number;
  answers?: number[];
  tool?: string;
}
export interface Answered {
  status: Status;
  arrival: Arrival;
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
  lab: Stock;
  "lab-picture": KeptPicture;
  "lab-table": Csv;
  "lab-steps": Steps;
  "lab-matrix": Matrix;
  "lab-search": Search;
  "lab-look": Look;
  "lab-map": Atlas;
  "lab-fool": ShownAttempt;
  "lab-train": Training;
  "lab-compare": Comparison;
  decks: Decks;
  eyes: Eyes;
  "new-deck": NewDeck;
  "topic-sets": TopicSets;
  "preview-words": Preview;
  "keep-words": KeptSet;
  "open-words": OpenedSet;
  "past-games": PastGames;
  "export-game": Exported;
  "import-game": ImportedGame;
  memory: Memory;
  models: Models;
  discard: Discarded;
  room: Room;
  teach: Teaching;
  "lesson-answers": Csv;
  whereabouts: Whereabouts;
  phone: Phone;
  projector: Projector;
  desk: Desk;
  "lesson-answer": Done;
  "lesson-command": Done;
}
export interface Status {
  model: string;
  note: string | null;
  troubles: string[];
  jobs: string;
  learning: boolean;
  arriving: boolean;
  wait?: Wait;
}
export interface Wait {
  task: string;
  share: number;
}
export interface Arrival {
  coming: Wait | null;
  canPlay: boolean;
  mayRetry: boolean;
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
  classDeal: string;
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
export interface Stock {
  model: string;
  trainedOn: string;
  canCompare: boolean;
  decks: [string, string][];
  deck: string;
  cards: LabCard[];
  pairs: [LabCard, string][];
  challenges: ShownChallenge[];
  starting: Starting;
  limits: Limits;
}
export interface LabCard {
  id: string;
  name: string;
  url: string;
  alt: string;
}
export interface ShownChallenge {
  name: string;
  title: string;
  aim: string;
  fields: {
    [k: string]: string;
  };
  things: [string, string][];
  mostCount: number;
  longestText: number;
}
export interface Starting {
  card: string;
  cards: string[];
  phrases: string;
  matchPhrases: string;
  mapPhrases: string;
}
export interface Limits {
  phrases: number;
  cards: number;
  found: number;
  words: number;
  fewestExamples: number;
  mostExamples: number;
}
export interface KeptPicture {
  upload: string;
  url: string;
}
export interface Steps {
  model: string;
  notices: string[];
  picture: string;
  fed: Fed;
  vector: number[];
  phrases: ReadPhrase[];
  scale: number;
}
/**
 * The picture that the model really gets. Sizes are in pixels.
 */
export interface Fed {
  url: string;
  width: number;
  height: number;
  patch: number;
}
export interface ReadPhrase {
  text: string;
  tokens: string[];
  vector: number[];
  cosine: number;
}
export interface Matrix {
  model: string;
  notices: string[];
  pictures: [string, string][];
  phrases: string[];
  cosines: number[][];
}
export interface Search {
  model: string;
  notices: string[];
  found: [string, number][];
}
/**
 * Each number is how far the cosine falls without that part of the picture, that word or that stroke.
 */
export interface Look {
  model: string;
  notices: string[];
  picture: string;
  cosine: number;
  parts: number[][];
  words: [string, number][];
  strokes: [[number, number][], number][];
}
export interface Atlas {
  model: string;
  notices: string[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  size: [number, number];
  cards: MappedCard[];
  phrases: MappedPhrase[];
  dimensions: number;
  neighboursKept: number;
  gap: Gap;
}
export interface MappedCard {
  card: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  neighbours: number[];
}
export interface MappedPhrase {
  text: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  nearest: [number, number][];
}
/**
 * The cards and some ordinary clues, seen along the line from the mean picture to the mean clue.
 */
export interface Gap {
  pictures: [number, number][];
  clues: [number, number][];
  distance: number;
  apart: number;
}
export interface ShownAttempt {
  model?: string;
  pictures: string[];
  labels: string[];
  odds: number[];
  succeeded: boolean;
  verdict: string;
  finding: string;
  why: string;
  notice: string | null;
}
export interface Training {
  model: string;
  notices: string[];
  words: string[];
  matrices: number[][][];
  losses: number[];
  odds: number[] | null;
}
export interface Comparison {
  model: string;
  notices: string[];
  phrases: string[];
  opinions: Opinion[];
}
export interface Opinion {
  model: string;
  odds: number[];
}
export interface Decks {
  decks: ShelvedDeck[];
  takesFolders: boolean;
  trouble: string | null;
}
export interface ShelvedDeck {
  id: string;
  title: string;
  count: number;
  cards: ShownCard[];
  enough: string;
  play: string | null;
  shared: boolean | null;
  deletion: string | null;
}
export interface Eyes {
  warning: string | null;
}
export interface NewDeck {
  id: string;
  said: string;
  skipped: string[];
  maySplit: boolean;
}
export interface TopicSets {
  sets: ShelvedSet[];
  example: string;
}
export interface ShelvedSet {
  id: string;
  title: string;
  count: number;
  sample: string[];
  mayEdit: boolean;
  play: string;
  shared: boolean | null;
  deletion: string | null;
}
export interface Preview {
  prompts: number;
  checked: number;
  drawable: number;
  cards: PreviewedCard[];
  moreCards: number;
  notices: ShownNotice[];
  layout: ReadingChoice;
  encoding: ReadingChoice | null;
  csv: string;
}
export interface PreviewedCard {
  title: string;
  prompts: PreviewedPrompt[];
}
export interface PreviewedPrompt {
  prompt: string;
  drawnAs: string | null;
  lines: [number, number][][];
}
export interface ShownNotice {
  text: string;
  words: string[];
  count: number;
}
export interface ReadingChoice {
  chosen: string;
  offered: [string, string][];
}
export interface KeptSet {
  sets: ShelvedSet[];
  example: string;
  said: string;
  notices: ShownNotice[];
}
export interface OpenedSet {
  title: string;
  typed: string;
  layout: string;
}
export interface PastGames {
  games: ShelvedGame[];
  pages: number;
}
export interface ShelvedGame {
  id: string;
  title: string;
  played: number;
  outcome: string;
  finished: boolean;
  url: string | null;
  review: string | null;
}
export interface Exported {
  name: string;
  text: string;
}
export interface ImportedGame {
  games: ShelvedGame[];
  pages: number;
  said: string;
}
export interface Memory {
  clueCount: number;
  cluePages: number;
  clues: RememberedClue[];
  csv: string;
  drawingCount: number;
  drawingPages: number;
  drawings: [string, [number, number][][], string][];
}
export interface RememberedClue {
  id: number;
  clue: string;
  card: ShownCard | null;
}
export interface Models {
  first: LoadedModel;
  second: LoadedModel | null;
  mayChange: boolean;
  presets: [string, string][];
}
/**
 * It has a `title` once it is loaded, and until then a `wait` or an `error`.
 */
export interface LoadedModel {
  title?: string;
  jobs?: string;
  note?: string;
  readsDrawings?: boolean;
  wait?: Wait;
  error?: string;
}
export interface Discarded {
  count: number;
}
export interface Room {
  invitation: Invitation;
  taken: number;
  places: number;
  deal: string;
}
export interface Invitation {
  address: string;
  otherAddresses: string[];
  code: string;
  qr: string;
}
export interface Teaching {
  lessons: ListedLesson[];
  running: RunningLesson | null;
  deskQr: string | null;
  trouble: string | null;
}
export interface ListedLesson {
  id: string;
  fileName: string;
  isOwn: boolean;
  title: string;
  about: string;
  minutes: number;
  steps: PlannedStep[];
  text: string;
  fault: string | null;
}
export interface PlannedStep {
  title: string;
  minutes: number;
  notes: string;
}
export interface RunningLesson {
  id: string;
  title: string;
  ended: boolean;
  students: number;
  answers: number;
}
export interface Whereabouts {
  lessonIsLive: boolean;
}
export interface Phone {
  lesson: PhoneView | null;
  keptOut: string | null;
}
export interface PhoneView {
  title: string;
  step: number;
  steps: number;
  stepTitle: string;
  position: string;
  question: string;
  paused: boolean;
  ended: boolean;
  scene: Scene;
  name: string;
  face: string;
  own: OwnAnswer | null;
}
/**
 * A step as everyone may see it. It never holds a secret, nor anything that the teacher has not let through.
 */
export interface Scene {
  lead?: string;
  quote?: string;
  card?: ShownCard;
  pictures?: string[];
  asks?: "choice" | "text" | "drawing" | "attempt";
  longest?: number;
  choices?: Choice[];
  verdict?: string;
  scores?: Tally[];
  model?: string;
  why?: Why;
  tool?: ToolSetting;
  challenge?: ShownChallenge;
  attempt?: ShownAttempt;
  invites?: boolean;
  hasWall?: boolean;
  late?: string;
}
/**
 * What may be voted for. The votes, the odds and whether it is right come with the reveal.
 */
export interface Choice {
  label: string;
  card?: ShownCard;
  barred?: boolean;
  note?: string;
  votes?: number;
  odds?: number;
  right?: boolean;
  voters?: [string, string][];
}
export interface Tally {
  name: string;
  face: string;
  points: number;
  gained: number;
}
export interface Why {
  phrase: string;
  clue: string;
  cards: ExplainedCard[];
}
export interface ExplainedCard {
  digest: string;
  caption: string;
}
export interface ToolSetting {
  name: string;
  onPhones: boolean;
  card: string;
  phrases: string[];
}
export interface OwnAnswer {
  choice: number | null;
  text: string;
  strokes: [number, number][][] | null;
  result: string;
}
export interface Projector {
  lesson: ProjectorView | null;
  invitation: Invitation | null;
}
export interface ProjectorView {
  title: string;
  step: number;
  steps: number;
  stepTitle: string;
  position: string;
  question: string;
  paused: boolean;
  ended: boolean;
  scene: Scene;
  next: string;
  count: Count;
  hands: number[];
  wall: Entry[];
  crowd: [string, string][];
}
export interface Count {
  answered: number;
  students: number;
  made: number;
  waiting: number;
}
/**
 * Something that a student has typed or drawn.
 */
export interface Entry {
  id: number;
  name: string;
  face: string;
  text: string;
  result: string;
  succeeded: boolean;
  strokes: [number, number][][] | null;
  odds: number | null;
  guesses: string[];
  shown: boolean | null;
}
export interface Desk {
  lesson: DeskView | null;
}
export interface DeskView {
  title: string;
  step: number;
  steps: number;
  stepTitle: string;
  position: string;
  question: string;
  paused: boolean;
  ended: boolean;
  scene: Scene;
  next: string;
  count: Count;
  hands: number[];
  wall: Entry[];
  crowd: [string, string][];
  notes: string;
  outline: [string, number][];
  roster: Attendee[];
  entries: Entry[];
  locked: boolean;
  sentTo: string;
  tools: string[];
  trouble: string | null;
}
export interface Attendee {
  number: number;
  name: string;
  face: string;
  answered: boolean;
  away: boolean;
  removed: boolean;
}
export interface Done {
  done: boolean;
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
