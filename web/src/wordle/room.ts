// A room as one page knows it: a pure function of the messages so far.

import { isOver, MAX_ROWS } from "./messages";
import type {
  Board,
  Live,
  Match,
  Message,
  Row,
  Spelling,
  Tally,
  TeamBoard,
  Timer,
} from "./messages";

const STREAM_LENGTH = 12;

export interface Room extends Board {
  /** When the timer runs out, on the clock that `advance` is given. */
  deadline: number;
  /** This round's latest votes, newest first, each word once. */
  stream: string[];
  /** Goes up whenever a name in the room's history may have changed. */
  revision: number;
  /** Only a room with matches or teams has one. It comes just after the board that it goes with. */
  match?: Match;
  /** The match is from an earlier socket. It stays only if the next message confirms it. */
  isMatchInDoubt?: boolean;
  /** Nobody voted on this board in the last round, while another team played a row. */
  satOut?: boolean;
  /** The game has a secret ballot. Like the match, this comes just after its board. */
  isSecret?: boolean;
  spelling?: Spelling;
}

const timed = (timer: Timer, now: number) => ({ timer, deadline: now + timer.left });

const streamed = (room: Room, words: string[]) =>
  [...new Set([...words, ...room.stream])].slice(0, STREAM_LENGTH);

const finalCount = ({ word, votes, total, runners_up }: Row) => ({
  top: [{ word, votes }, ...(runners_up ?? [])].slice(0, 3),
  votes: total,
});

/** The round's final count comes before its row, except to a hidden page. */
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

const withEmptyBoards = (match: Match): Match => ({
  ...match,
  boards: match.boards.map((board) => ({ ...board, marks: [], words: null, won: false })),
});

function withBoard(room: Room | undefined, board: Board, isSync: boolean, now: number): Room {
  const sameGame = room?.game === board.game ? room : undefined;
  const sameRound = sameGame?.tag === board.tag ? sameGame : undefined;
  // A word may have been struck while the page was away, so a new socket keeps no runners-up.
  // Nor does a player who has been moved to another team's board.
  const known = isSync ? sameGame?.rows : undefined;
  const isKnown = `${known?.map(({ word }) => word)}` === `${board.rows.map(({ word }) => word)}`;
  return withRecaps({
    ...board,
    ...timed(board.timer, now),
    rows: isKnown ? known! : board.rows,
    spelling: room?.spelling,
    stream: sameRound?.stream ?? [],
    revision: (room?.revision ?? 0) + 1,
    match: sameGame ? sameGame.match : room?.match && withEmptyBoards(room.match),
    satOut: sameRound
      ? sameRound.satOut
      : !!sameGame?.match?.team && sameGame.rows.length === board.rows.length,
  });
}

/** `now` is in milliseconds on a steady clock, so the device's date does not matter. */
export function advance(room: Room | undefined, message: Message, now: number): Room | undefined {
  if ("board" in message) {
    const next = withBoard(room, message.board, message.type === "sync", now);
    const isSecret = message.type !== "initial" && room?.isSecret;
    return { ...next, isSecret, isMatchInDoubt: message.type === "initial" && !!next.match };
  }
  if (!room) return room;
  if (message.type === "spelling") return { ...room, spelling: message.json };
  if (room.isMatchInDoubt) room = { ...room, match: undefined, isMatchInDoubt: false };
  switch (message.type) {
    case "match_update":
      return { ...room, match: message.json ?? undefined };
    case "secret_ballot":
      return { ...room, isSecret: message.on, stream: [] };
    case "voting_started": {
      const { word, timer } = message;
      const first = room.top.length ? {} : { top: [{ word, votes: 1 }], votes: 1 };
      const stream = streamed(room, [word]);
      return { ...room, ...timed(timer, now), ...first, state: "voting", stream };
    }
    case "game_update": {
      const { round, timer, row, ending } = message;
      const rows = [...room.rows, withRunnersUp(row, room)];
      const afresh = { rows, top: [], votes: 0, stream: [], satOut: false };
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
  if (last && (state === "waiting" || ending) && !top.length)
    return { ...finalCount(last), isFinal: true };
  return { top, votes, isFinal: !!ending };
}

/** How the ended game's answer is written, if that differs from its letters. */
export const answerSpelling = ({ ending, spelling }: Room): string | undefined =>
  ending && spelling?.answer?.[0] === ending.answer ? spelling.answer[1] : undefined;

/** This is empty in a room without teams. */
export const teamBoards = (room: Room): TeamBoard[] => room.match?.boards ?? [];

/** The rows of the board that has the most. The game ends when that is full. */
export const mostRows = (room: Room): number =>
  Math.max(room.rows.length, ...teamBoards(room).map(({ marks }) => marks.length));

/** Whether the game is over, and with teams, whether it is known yet who won the word. */
export const isDecided = (room: Room): boolean =>
  !!room.ending && teamBoards(room).every(({ words }) => words);

/** A team that has the answer still loses the word to one that has it in fewer rows. */
export const hasWon = (room: Room): boolean =>
  teamBoards(room).find(({ team }) => team === room.match?.team)?.won ?? room.state === "won";

/** A skipped game is shown only if it was the last of a list. It is neither won nor lost. */
export const wasSkipped = (room: Room): boolean =>
  room.state === "lost" && mostRows(room) < MAX_ROWS && !teamBoards(room).some(({ won }) => won);

export const isMatchOver = ({ hold, match }: Room): boolean =>
  hold === "finished" && !!match?.games;

/** This changes whenever the standings may have: with a game's end, a name, or a removal. */
export const standingsVersion = ({ game, ending, revision, match }: Room): string =>
  `${game}/${!!ending}/${revision}/${match?.names_version}`;

/** Whether the open vote is a lone player's, which is played almost at once. */
export const closesAtOnce = ({ state, hold, players, timer, info }: Room): boolean =>
  state === "voting" && hold === "none" && players <= 1 && !info.channel && timer.left < 2000;

export const timeLeft = (room: Room, now: number): number =>
  room.hold === "paused" ? room.timer.left : Math.max(0, room.deadline - now);

export const takesVotes = (room: Room): boolean =>
  room.hold === "none" && !isOver(room.state) && !room.info.chatOnly;
