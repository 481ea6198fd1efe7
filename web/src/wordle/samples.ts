// Rooms and messages for the tests.

import type { Board, Ending, Message, Row, TeamBoard } from "./messages";
import { advance, type Room } from "./room";

export const SPEED: Row = { word: "speed", marks: "aapap", votes: 3, total: 4 };
export const ABIDE: Row = { word: "abide", marks: "ccccc", votes: 2, total: 3 };
const NO_TIMER = { left: 0, total: 0 };

export const board = (changes: Partial<Board> = {}): Board => ({
  ...{ state: "waiting", tag: 1, hold: "none", length: 5, game: 1, timer: NO_TIMER, rows: [] },
  ...{ players: 2, votes: 0, top: [], info: { clue: "" } as Board["info"] },
  ...changes,
});

export const played = (row: Row, tag: number, ending?: Partial<Ending>): Message => ({
  type: "game_update",
  round: { state: ending ? "won" : "waiting", tag, hold: "none" },
  timer: NO_TIMER,
  row,
  ending: ending && ({ answer: row.word, recaps: [], ...ending } as Ending),
});

/** A MatchUpdate for a player of team 1. */
export const teams = (...boards: Partial<TeamBoard>[]): Message => ({
  type: "match_update",
  json: {
    ...{ number: 1, phase: "play", game: 1, games: 5, teams: 2, team: 1, names_version: 0 },
    boards: boards.map((each, i) => ({
      ...{ team: i + 1, marks: [], words: null, votes: 0, won: false, wins: 0 },
      ...each,
    })),
  },
});

/** The room after joining an empty one, and then these messages. */
export const after = (...messages: Message[]): Room =>
  [{ type: "initial", board: board() } as Message, ...messages].reduce<Room | undefined>(
    (room, message) => advance(room, message, 1000),
    undefined,
  )!;
