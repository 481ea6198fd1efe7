// Crowd Wordle's bytes. Fields are read in the order in which they are written here.

import { BitReader } from "../net/bits";
import { ENGLISH } from "../ui/letters";
import { t } from "../ui/text";
import { HOLDS, isOver, MAX_ROWS, REASONS, STATES } from "./messages";
import type { Board, Ending, Info, Live, Message, Round, Row, Tally, Timer } from "./messages";

const times = <T>(length: number, make: () => T): T[] => Array.from({ length }, make);

export function encodeVote(word: string, tag: number, alphabet: string): Uint8Array<ArrayBuffer> {
  const size = Math.max(4, Math.ceil((5 * word.length + 7) / 8));
  let value = BigInt(tag) << BigInt(8 * size - 7);
  [...word].forEach((letter, i) => (value |= BigInt(alphabet.indexOf(letter)) << BigInt(5 * i)));
  return Uint8Array.from({ length: size }, (_, i) =>
    Number((value >> BigInt(8 * i)) & 255n),
  ).reverse();
}

/** The wire has no flag for a word without a clue, only this sentence in the clue's place. */
// eslint-disable-next-line no-restricted-syntax
const NO_CLUE = "The list has no clue for this word.";
const wordedClue = (clue: string) =>
  clue === NO_CLUE ? t("The list has no clue for this word.") : clue;

class Reader extends BitReader {
  length = 0;
  alphabet = "";

  named<Name extends string>(...names: Name[]) {
    const values = this.counts(names.length);
    return Object.fromEntries(names.map((name, i) => [name, values[i]])) as Record<Name, number>;
  }

  json = () => JSON.parse(this.text(this.remaining / 8));
  flag = () => this.read(1) === 1;
  word = () => times(this.length, () => this.alphabet[this.read(5)] ?? "?").join("");
  vote = () => (this.flag() ? this.word() : undefined);
  state = () => STATES[this.read(2)]!;
  timer = (): Timer => this.named("left", "total");
  tallies = (counts: number[]): Tally[] => counts.map((votes) => ({ word: this.word(), votes }));
  round = (): Round => ({ state: this.state(), tag: this.read(7), hold: HOLDS[this.read(3)]! });

  row = (): Row => ({
    word: this.word(),
    marks: times(this.length, () => "apc"[this.read(2)]).join(""),
    ...this.named("votes", "total"),
  });

  live(): Live {
    const [players, votes, ...leaders] = this.counts(2 + this.read(2));
    return { players: players!, votes: votes!, top: this.tallies(leaders) };
  }

  ending(rows: number): Ending {
    const found = { answer: this.word(), proposer: this.text(), proposerId: this.read(53) };
    const recaps = times(rows, () => {
      const [remaining, ...votes] = this.counts(1 + this.read(2));
      return { remaining: remaining!, runners_up: this.tallies(votes) };
    });
    const [games = 0, wins = 0, streak = 0, best_streak = 0, largest_crowd = 0, ...distribution] =
      this.counts(5 + MAX_ROWS);
    const record = { games, wins, streak, best_streak, largest_crowd, distribution };
    return { ...found, recaps, record };
  }

  info = (): Info => ({
    hardMode: this.flag(),
    instant: this.flag(),
    nicknames: this.flag(),
    chatOnly: this.flag(),
    chatCommand: this.flag(),
    hideCode: this.flag(),
    locked: this.flag(),
    ...this.named("wordsUsed", "wordsListed"),
    title: this.text(),
    clue: wordedClue(this.text()),
    channel: this.text(),
  });

  board(): Board {
    const round = this.round();
    const length = (this.length = this.read(4));
    const { game } = this.named("game");
    const timer = this.timer();
    const rows = times(this.read(3), this.row);
    const ending = isOver(round.state) ? this.ending(rows.length) : undefined;
    return { ...round, length, game, timer, rows, ending, ...this.live(), info: this.info() };
  }

  roomMessage(): Message {
    switch (this.read(5)) {
      case 1:
        return { type: "sync", board: this.board() };
      case 2:
        return { type: "your_vote", tag: this.read(7), vote: this.vote() };
      case 3:
        return { type: "struck", word: this.word() };
      case 4:
        return { type: "match_update", json: this.json() };
      case 5:
        return { type: "your_points", json: this.json() };
      case 6:
        return { type: "secret_ballot", on: this.flag() };
      case 7:
        return { type: "spelling", json: this.json() };
      case 12:
        return { type: "overlay_news", json: this.json() };
      default:
        return { type: "heartbeat" };
    }
  }
}

/** `board` is the room as it stood before: words are as long, and recaps as many, as it says. */
export function decode(
  bytes: Uint8Array,
  board?: Pick<Board, "length" | "rows">,
  alphabet = ENGLISH.alphabet,
): Message {
  const from = new Reader(bytes);
  from.length = board?.length ?? 0;
  from.alphabet = alphabet;
  switch (from.read(3)) {
    case 0:
      return { type: "initial", board: from.board(), vote: from.vote() };
    case 1:
      return { type: "voting_started", timer: from.timer(), word: from.word() };
    case 2: {
      const update = { round: from.round(), timer: from.timer(), row: from.row() };
      const ending = isOver(update.round.state) ? from.ending(board!.rows.length + 1) : undefined;
      return { type: "game_update", ...update, ending };
    }
    case 3:
      return { type: "live_data", state: from.state(), live: from.live() };
    case 4:
      return { type: "game_start", board: from.board() };
    case 5:
      return { type: "vote_stream", words: times(from.read(4), from.word) };
    case 6:
      return { type: "response", reason: REASONS[from.read(5)] ?? "malformed" };
    default:
      return from.roomMessage();
  }
}
