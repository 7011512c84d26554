/** The messages of docs/protocol.md, and what the renderer takes beside them. */

export interface Person {
  name: string;
  bot: string | boolean | null;
  guest: boolean;
  online: boolean;
}
export interface Member extends Person {
  id: number | string;
  seat: number | null;
  left: boolean;
  accepts_stake: boolean;
  wants_rematch: boolean;
}

export interface Rules {
  title: string;
  summary: string;
  lines: string[];
  options: Record<string, unknown>;
  cards_each: number;
  long: string | null;
}

export interface Table {
  type: "table";
  code: string;
  stage: "lobby" | "match";
  you: Member["id"] | null;
  host: Member["id"] | null;
  members: Member[];
  seats: Person[];
  rules: Rules;
  clock: number;
  stake: string;
  absence: "skip" | "stand_in";
  rated: boolean;
  commitment: string;
  your_seed: string | null;
  hints: boolean;
  quick: boolean;
}

export interface Timer {
  kind: "clock" | "bot" | "timeout" | "forced" | "next_hand";
  ms: number;
}
export interface PlayEvent {
  kind: string;
  seat: number | null;
  by: string;
  cards?: string[];
  suit?: string;
  count?: number;
}

export interface Play {
  type: "play";
  match: number | string;
  version: number;
  seat: number | null;
  phase: "hand" | "between" | "over";
  paused: "pause" | "pause_empty" | "pause_short" | null;
  ended_early: boolean;
  rated: boolean;
  agreed_to_end: number[];
  away: number[];
  stand_ins: number[];
  hand_number: number;
  dealer: number;
  turn: number | null;
  direction: 1 | -1;
  top: string;
  named: string | null;
  naming: boolean;
  stock: number;
  pile: number;
  counts: number[];
  owed: number;
  drawn: number;
  totals: number[];
  target: number | null;
  numbers: number[] | null;
  hand: string[];
  wild: string | null;
  legal: string[];
  extras: Record<string, string[]> | null;
  can_call: boolean;
  ready: number[];
  places: number[] | null;
  timer: Timer | null;
  events: PlayEvent[];
}

export interface Row {
  number: number;
  hand_number: number;
  dealer: number;
  out: number | null;
  leftovers: string[][] | null;
  values: number[][] | null;
  points: number[];
  totals: number[];
  numbers: number[] | null;
}

export interface Sheet {
  type: "sheet";
  match: Play["match"];
  rows: Row[];
}
export interface Refused {
  type: "refused";
  code: string;
  reason: string;
}
export interface Reaction {
  type: "reaction";
  member: Member["id"];
  reaction: string;
}
export interface Hint {
  type: "hint";
  version: number;
  move: string;
  words: string;
  reason: string;
}
export type Message = Table | Play | Sheet | Hint | Reaction | Refused | { type: "pong" };

/** A play being put together: the places in the hand of the raised cards, and the "last card" call. */
export interface Choice {
  raised: number[];
  calling: boolean;
  /** The card last picked was not one that may be played. */
  misfit?: boolean;
}

/** What a seat can do. Without these the table is only looked at. */
export interface Handlers {
  choose(choice: Choice): void;
  playCards(places: number[]): void;
  move(move: string): void;
  ready(): void;
  askForHint(): void;
}

export interface Line {
  id: number;
  text: string;
}

/** A reaction, for as long as it is shown. */
export interface Remark {
  member: Member;
  text: string;
}

/** Everything that the renderer draws. */
export interface Scene {
  table: Table;
  play: Play;
  rows?: Row[];
  log?: Line[];
  /** Every seat's cards, to be shown face up. */
  faces?: string[][];
  /** Nobody is "you". */
  replayed?: boolean;
  /** What each seat has just said. */
  reactions?: Record<number, string>;
  /** What has just been said, and has no bubble at a seat. */
  remarks?: Remark[];
  /** Who paused or ended the match, if this browser saw it happen. */
  stoppedBy?: string;
  /** This browser has seen the whole match, and you have made no move in it. */
  unmoved?: boolean;
  cutOff?: boolean;
  /** Asks the host whether to start again with those who are watching. */
  restart?: () => void;
  choice?: Choice;
  hint?: Hint | null;
  on?: Handlers;
  /** For a member of the table: sends any message but a move. */
  send?: (message: object) => void;
}
