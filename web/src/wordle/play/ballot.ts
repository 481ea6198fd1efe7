// One player's side of a round: what they type, what is on its way, and what the server counted.

import type { Message, Reason } from "../messages";
import type { Room } from "../room";

/** A vote, with the round that it is meant for. */
export interface Cast {
  word: string;
  game: number;
  tag: number;
  /** What was typed at the time, which comes back if the vote is refused. */
  typed: string;
  /** It went out on a socket that closed before the answer, so it may have counted. */
  isInDoubt?: boolean;
}

export interface Refusal {
  word: string;
  reason: Reason | "too_short" | "unconfirmed";
  tag?: number;
}

export interface Ballot {
  draft: string;
  /** Not sent yet: there is no connection, or the server cannot take it. */
  owed?: Cast;
  /** Sent, and not yet answered. The server answers in order. */
  sent: Cast[];
  counted?: Cast;
  /**
   * The server counted this vote and then lost it. It is cast again if the newer vote is refused.
   */
  lost?: Cast;
  refusal?: Refusal;
}

export const BLANK: Ballot = { draft: "", sent: [] };

const inRound = (cast: Cast | undefined, room: Room) =>
  cast?.game === room.game && cast.tag === room.tag && !room.ending ? cast : undefined;

const castIn = ({ game, tag }: Room, word: string, typed = ""): Cast => ({
  word,
  game,
  tag,
  typed,
});

function refuse(ballot: Ballot, { word, typed, tag }: Cast, reason: Refusal["reason"]): Ballot {
  const draft = ballot.draft || typed;
  return { ...ballot, draft, refusal: { word, reason, tag } };
}

/** The newest vote that the server has not answered. */
export const unanswered = (ballot: Ballot): Cast | undefined => ballot.owed ?? ballot.sent.at(-1);

export const edit = (ballot: Ballot, draft: string): Ballot =>
  draft === ballot.draft ? ballot : { ...ballot, draft, refusal: undefined };

export function vote(ballot: Ballot, room: Room, word: string): Ballot {
  if (room.ending) return { ...ballot, refusal: { word, reason: "game_over" } };
  if (word.length < room.length) return { ...ballot, refusal: { word, reason: "too_short" } };
  return { ...ballot, draft: "", refusal: undefined, owed: castIn(room, word, ballot.draft) };
}

export const markSent = ({ owed, ...ballot }: Ballot): Ballot =>
  owed ? { ...ballot, sent: [...ballot.sent, owed] } : ballot;

function answered(ballot: Ballot, reason: Reason): Ballot {
  const [cast, ...sent] = ballot.sent;
  if (!cast) return ballot;
  const rest = { ...ballot, sent };
  if (reason === "counted") return { ...rest, counted: cast, lost: undefined };
  // A newer vote is already on its way, and its answer is the one to show.
  if (unanswered(rest)) return rest;
  if (reason === "try_again") return { ...rest, owed: cast };
  return refuse({ ...rest, owed: rest.lost, lost: undefined }, cast, reason);
}

/**
 * On a new socket, votes sent on the old one get no answer, and the server may have lost the
 * counted one.
 */
function reconnected(ballot: Ballot, room: Room, standing?: string): Ballot {
  const lost = standing ? undefined : inRound(ballot.counted ?? ballot.lost, room);
  const sent = ballot.sent.at(-1);
  const owed = ballot.owed ?? (sent && { ...sent, isInDoubt: true }) ?? lost;
  return {
    ...ballot,
    sent: [],
    lost: owed === lost ? undefined : lost,
    owed: owed?.word === standing ? undefined : owed,
    counted: standing ? castIn(room, standing) : undefined,
  };
}

function heard(ballot: Ballot, message: Message, room: Room): Ballot {
  switch (message.type) {
    case "initial":
      return reconnected(ballot, room, message.vote);
    case "response":
      return answered(ballot, message.reason);
    case "your_vote":
      if (message.tag !== room.tag) return ballot;
      return { ...ballot, counted: message.vote ? castIn(room, message.vote) : undefined };
    case "struck":
      if (ballot.counted?.word !== message.word) return ballot;
      return { ...ballot, counted: undefined, refusal: { word: message.word, reason: "struck" } };
    default:
      return ballot;
  }
}

/** Whether a refusal has stopped being true, or would read as false beside the board. */
function isOutdated({ word, reason }: Refusal, room: Room): boolean {
  if (reason === "chat_only") return !room.info.chatOnly;
  if (reason === "hard_mode") return !room.info.hardMode;
  const missed = reason === "too_late" || reason === "unconfirmed";
  return missed && room.rows.some((row) => row.word === word);
}

/** Follows a message, which has turned the room `before` into `room`. */
export function follow(ballot: Ballot, message: Message, room: Room, before = room): Ballot {
  let next = heard(ballot, message, room);
  const roundEnded = before.tag !== room.tag || before.game !== room.game;
  // "Too late" comes a moment before the round's row, and has to outlast it to be read.
  const justLate = next.refusal?.reason === "too_late" && next.refusal.tag === before.tag;
  if (!justLate && (roundEnded || before.hold !== room.hold))
    next = { ...next, refusal: undefined };
  if (next.owed && !inRound(next.owed, room)) {
    const reason = next.owed.isInDoubt ? "unconfirmed" : "too_late";
    next = refuse({ ...next, owed: undefined }, next.owed, reason);
  }
  if (next.refusal && isOutdated(next.refusal, room)) {
    const isPlayed = room.rows.some((row) => row.word === next.draft);
    next = { ...next, refusal: undefined, draft: isPlayed ? "" : next.draft };
  }
  // A word that was typed for an earlier game is cleared, and may not even have the right length.
  const stale = before.game !== room.game || next.draft.length > room.length;
  const [counted, lost] = [inRound(next.counted, room), inRound(next.lost, room)];
  return { ...next, counted, lost, draft: stale ? "" : next.draft };
}
