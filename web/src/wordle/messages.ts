// What the server says about a room. docs/protocol-wordle.md gives the meanings.

import type { Reply } from "../net/api";
import type { Letters } from "../ui/letters";

export const MAX_ROWS = 6;
export const STATES = ["waiting", "voting", "won", "lost"] as const;
export const HOLDS = ["none", "lobby", "paused", "chat", "next", "finished"] as const;
export const REASONS = [
  "counted",
  "not_a_word",
  "already_played",
  "too_late",
  "game_over",
  "too_fast",
  "spectator",
  "malformed",
  "hard_mode",
  "address_full",
  "on_hold",
  "struck",
  "chat_only",
  "try_again",
] as const;

export type State = (typeof STATES)[number];
export type Hold = (typeof HOLDS)[number];
export type Reason = (typeof REASONS)[number];

export const isOver = (state: State): boolean => state === "won" || state === "lost";

export type Tally = Reply<"/api/wordle/{room}">["top"][number];

/**
 * A played row. `marks` has a letter for each of the word's: (c)orrect, (p)resent or (a)bsent.
 * `remaining` and `runners_up` are given once the game is over. Before that, a page knows the
 * runners-up of the rounds that it saw close.
 */
export type Row = Reply<"/api/wordle/{room}">["rows"][number];

/** The socket sends the same record as the JSON API, without the win rate. */
export type RoomRecord = Omit<Reply<"/api/wordle/{room}">["record"], "win_rate">;

export interface Ending {
  answer: string;
  proposer: string;
  proposerId: number;
  recaps: { remaining: number; runners_up: Tally[] }[];
  record: RoomRecord;
}

/** In milliseconds. */
export interface Timer {
  left: number;
  total: number;
}

export interface Live {
  players: number;
  votes: number;
  top: Tally[];
}

export interface Info {
  hardMode: boolean;
  instant: boolean;
  nicknames: boolean;
  chatOnly: boolean;
  chatCommand: boolean;
  hideCode: boolean;
  locked: boolean;
  wordsUsed: number;
  wordsListed: number;
  title: string;
  clue: string;
  channel: string;
}

export interface Round {
  state: State;
  tag: number;
  hold: Hold;
}

export interface Board extends Round, Live {
  length: number;
  game: number;
  timer: Timer;
  rows: Row[];
  ending?: Ending;
  info: Info;
}

export type Match = NonNullable<Reply<"/api/wordle/{room}">["match"]>;

export type TeamBoard = Match["boards"][number];

export type VotePoints = [
  row: number,
  word: string,
  found: number,
  placed: number,
  forAnswer: number,
  isHalved: boolean,
  points: number,
];

/** What one player earned in a game, and where that leaves them in the standings of `period`. */
export interface Points {
  game: number;
  votes: VotePoints[];
  points: number;
  period: "match" | "today";
  total: number;
  rank: number;
  rank_before: number | null;
  size: number;
}

/** How a room's words are written. A room that sends none is plain English. */
export interface Spelling extends Letters {
  any_guess: boolean;
  /** The ended game's answer and how it is written, if that differs. */
  answer: [word: string, spelling: string] | null;
}

export type Message =
  | { type: "initial"; board: Board; vote?: string }
  | { type: "voting_started"; timer: Timer; word: string }
  | { type: "game_update"; round: Round; timer: Timer; row: Row; ending?: Ending }
  | { type: "live_data"; state: State; live: Live }
  | { type: "game_start" | "sync"; board: Board }
  | { type: "vote_stream"; words: string[] }
  | { type: "response"; reason: Reason }
  | { type: "your_vote"; tag: number; vote?: string }
  | { type: "secret_ballot"; on: boolean }
  | { type: "struck"; word: string }
  | { type: "match_update"; json: Match | null }
  | { type: "overlay_news"; json: unknown }
  | { type: "your_points"; json: Points }
  | { type: "spelling"; json: Spelling }
  | { type: "heartbeat" };
