// A room as one page knows it: a pure function of the messages so far.

import { isOver, MAX_ROWS } from "./messages";
import type { Board, Live, Message, Row, Tally, Timer } from "./messages";

const STREAM_LENGTH = 12;

export interface Room extends Board {
  /** When the timer runs out, on the clock that `advance` is given. */
  deadline: number;
  /** This round's latest votes, newest first, each word once. */
  stream: string[];
  /** Goes up whenever a name in the room's history may have changed. */
  revision: number;
}

const timed = (timer: Timer, now: number) => ({ timer, deadline: now + timer.left });

const streamed = (room: Room, words: string[]) =>
  [...new Set([...words, ...room.stream])].slice(0, STREAM_LENGTH);

const finalCount = ({ word, votes, total, runners_up }: Row) => ({
  top: [{ word, votes }, ...(runners_up ?? [])].slice(0, 3),
  votes: total,
});

/** The round's final count comes just before its row, except to a hidden page. */
function withRunnersUp(row: Row, { top: [first, ...runners_up], votes }: Live): Row {
  const isFinal = first?.word === row.word && first.votes === row.votes && votes === row.total;
  return isFinal ? { ...row, runners_up } : row;
}

function withRecaps(room: Room): Room {
  const recaps = room.ending?.recaps;
  if (!recaps) return room;
  const rows = room.rows.map((row, i) => ({ ...row, ...recaps[i] }));
  const last = rows.at(-1);
  return last ? { ...room, rows, ...finalCount(last) } : room;
}

/** `now` is in milliseconds on a steady clock, so the device's date does not matter. */
export function advance(room: Room | undefined, message: Message, now: number): Room | undefined {
  if ("board" in message) {
    const { board } = message;
    const same = room?.game === board.game && room.tag === board.tag ? room : undefined;
    const stream = same?.stream ?? [];
    // A word may have been struck while the page was away, so a new socket keeps no runners-up.
    const rows = same && message.type === "sync" ? same.rows : board.rows;
    const revision = (room?.revision ?? 0) + 1;
    return withRecaps({ ...board, ...timed(board.timer, now), rows, stream, revision });
  }
  if (!room) return room;
  switch (message.type) {
    case "voting_started": {
      const { word, timer } = message;
      const first = room.top.length ? {} : { top: [{ word, votes: 1 }], votes: 1 };
      const stream = streamed(room, [word]);
      return { ...room, ...timed(timer, now), ...first, state: "voting", stream };
    }
    case "game_update": {
      const { round, timer, row, ending } = message;
      const rows = [...room.rows, withRunnersUp(row, room)];
      const afresh = { rows, top: [], votes: 0, stream: [] };
      return withRecaps({ ...room, ...round, ...timed(timer, now), ...afresh, ending });
    }
    case "live_data":
      return { ...room, ...message.live };
    case "vote_stream":
      // An empty one follows a player's removal.
      if (!message.words.length) return { ...room, stream: [], revision: room.revision + 1 };
      return isOver(room.state) ? room : { ...room, stream: streamed(room, message.words) };
    case "struck": {
      const isAllowed = ({ word }: Tally) => word !== message.word;
      return {
        ...room,
        rows: room.rows.map((row) => ({ ...row, runners_up: row.runners_up?.filter(isAllowed) })),
        top: room.top.filter(isAllowed),
        stream: room.stream.filter((word) => word !== message.word),
      };
    }
    default:
      return room;
  }
}

/** The open round's count. Until that has a vote, it is the final count of the last row. */
export function shownCount({ rows, top, votes, state, ending }: Room) {
  const last = rows.at(-1);
  if (last && state === "waiting" && !top.length) return { ...finalCount(last), isFinal: true };
  return { top, votes, isFinal: !!ending };
}

/** A skipped game is shown only if it was the last of a list. It is neither won nor lost. */
export const wasSkipped = ({ state, rows }: Room): boolean =>
  state === "lost" && rows.length < MAX_ROWS;

export const timeLeft = (room: Room, now: number): number =>
  room.hold === "paused" ? room.timer.left : Math.max(0, room.deadline - now);

export const takesVotes = (room: Room): boolean =>
  room.hold === "none" && !isOver(room.state) && !room.info.chatOnly;
