import { expect, test } from "vitest";
import type { Board, Message, Reason } from "../messages";
import { advance } from "../room";
import { ABIDE, after, board, played, SPEED } from "../samples";
import { BLANK, edit, follow, markSent, vote } from "./ballot";

/** A word is typed, voted for and sent. A message arrives. */
function ballotAfter(...steps: (string | Message)[]) {
  let [ballot, room] = [BLANK, after()];
  for (const step of steps) {
    if (typeof step === "string") {
      ballot = markSent(vote(edit(ballot, step), room, step));
    } else {
      const before = room;
      room = advance(room, step, 0)!;
      ballot = follow(ballot, step, room, before);
    }
  }
  return ballot;
}

const reply = (reason: Reason): Message => ({ type: "response", reason });
const back = (changes: Partial<Board> = {}, vote?: string): Message => ({
  type: "initial",
  board: board(changes),
  vote,
});
const counted = ["crane", reply("counted")];

test("answers belong to votes in order, and a refusal leaves the standing vote", () => {
  expect(ballotAfter("crane").counted).toBeUndefined();
  expect(ballotAfter("crane", "zzzzz", reply("counted"), reply("not_a_word"))).toMatchObject({
    counted: { word: "crane" },
    draft: "zzzzz",
    refusal: { reason: "not_a_word" },
  });
});

test("a vote ends with its round, even when its answer comes after the row", () => {
  expect(ballotAfter(...counted, played(SPEED, 2)).counted).toBeUndefined();
  expect(ballotAfter("crane", played(SPEED, 2), reply("counted")).counted).toBeUndefined();
});

test("too late stays readable through the row that follows it, and no longer", () => {
  const steps = ["crane", reply("too_late"), played(SPEED, 2)];
  expect(ballotAfter(...steps)).toMatchObject({ draft: "crane", refusal: { reason: "too_late" } });
  expect(ballotAfter(...steps, played(SPEED, 3)).refusal).toBeUndefined();
});

test("a vote is cast again only if the server lost it in the same round", () => {
  expect(ballotAfter(...counted, back())).toMatchObject({
    owed: { word: "crane" },
    counted: undefined,
  });
  expect(ballotAfter(...counted, back({}, "crane")).owed).toBeUndefined();
  expect(ballotAfter(...counted, back({ tag: 2 })).owed).toBeUndefined();
  expect(ballotAfter(...counted, back({ game: 2 })).owed).toBeUndefined();
});

test("on reconnecting, another tab's newer vote stands, unless this one has a change to make", () => {
  expect(ballotAfter(...counted, back({}, "slate"))).toMatchObject({
    owed: undefined,
    counted: { word: "slate" },
  });
  expect(ballotAfter(...counted, "slate", back({}, "crane")).owed?.word).toBe("slate");
});

test("an unanswered vote never moves into a later round", () => {
  expect(ballotAfter("crane", back({ tag: 2 }))).toMatchObject({
    owed: undefined,
    draft: "crane",
    refusal: { reason: "unconfirmed" },
  });
});

test("a word that was played is not said to have missed its round", () => {
  const clean = { draft: "", refusal: undefined };
  expect(ballotAfter("speed", back({ tag: 2, rows: [SPEED] }))).toMatchObject(clean);
  expect(ballotAfter("speed", reply("too_late"), played(SPEED, 2))).toMatchObject(clean);
});

test("a vote that the server cannot take yet is kept to send again", () => {
  expect(ballotAfter("crane", reply("try_again")).owed?.word).toBe("crane");
});

test("a new game starts with a clean slate", () => {
  const next: Message = { type: "game_start", board: board({ game: 2, tag: 2, length: 4 }) };
  const ballot = ballotAfter(played(ABIDE, 2, {}), "crane", next);
  expect(ballot).toEqual(BLANK);
});

test("a vote that the server lost is cast again if a newer one is refused", () => {
  const waiting = [...counted, "cranf", back()];
  const resent = markSent(ballotAfter(...waiting));
  expect(follow(resent, reply("not_a_word"), after()).owed?.word).toBe("crane");
  expect(follow(resent, reply("counted"), after()).owed).toBeUndefined();
});
