// The player's own record, which never leaves their browser.

import { stored } from "../../net/stored";
import type { RoomRecord } from "../messages";
import { hasWon, isDecided, wasSkipped, type Room } from "../room";

const OPEN_GAMES = 20;

export interface OwnRecord extends Omit<RoomRecord, "largest_crowd"> {
  /** Games in which this player was the first to propose the answer. */
  proposed: number;
  /** Games voted in and not yet counted, so that reloads and other tabs count each once. */
  open: string[];
  /** The latest games that were counted, which a slower tab must not open again. */
  closed?: string[];
}

export const NO_GAMES: OwnRecord = {
  games: 0,
  wins: 0,
  streak: 0,
  best_streak: 0,
  distribution: [0, 0, 0, 0, 0, 0],
  proposed: 0,
  open: [],
};

export const ownRecord = stored("wordle.record", NO_GAMES);

const withNewest = (game: string, games: string[] = []) => [game, ...games].slice(0, OPEN_GAMES);

export const withVote = (record: OwnRecord, game: string): OwnRecord =>
  record.open.includes(game) || record.closed?.includes(game)
    ? record
    : { ...record, open: withNewest(game, record.open) };

/** Counts a finished game, if the player voted in it. */
export function withEnding(
  record: OwnRecord,
  game: string,
  room: Room,
  player?: number,
): OwnRecord {
  if (!record.open.includes(game) || !isDecided(room) || wasSkipped(room)) return record;
  const won = Number(hasWon(room));
  const streak = won && record.streak + 1;
  return {
    games: record.games + 1,
    wins: record.wins + won,
    streak,
    best_streak: Math.max(streak, record.best_streak),
    distribution: record.distribution.map(
      (wins, i) => wins + (i + 1 === room.rows.length ? won : 0),
    ),
    proposed: record.proposed + Number(room.ending?.proposerId === player),
    open: record.open.filter((other) => other !== game),
    closed: withNewest(game, record.closed),
  };
}
