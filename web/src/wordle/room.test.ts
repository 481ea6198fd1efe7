import { expect, test } from "vitest";
import vectors from "../../../tests/vectors/room.json";
import { decode } from "./codec";
import type { Message } from "./messages";
import { advance, timeLeft, type Room } from "./room";
import { ABIDE, after, board, played, SPEED, teams } from "./samples";
import { headline, news } from "./wording";

const timer = { left: 8000, total: 10_000 };
const started: Message = { type: "voting_started", timer, word: "crane" };

test("the first vote leads at once, and starts the clock", () => {
  const room = after(started);
  expect(room).toMatchObject({ state: "voting", top: [{ word: "crane", votes: 1 }], votes: 1 });
  expect([4000, 99_000].map((now) => timeLeft(room, now))).toEqual([5000, 0]);
});

test("the clock stands still during a pause", () => {
  const room = after({ type: "sync", board: board({ hold: "paused", timer }) });
  expect(timeLeft(room, 99_000)).toBe(8000);
});

test("the stream holds each word once, and lasts for one round", () => {
  const votes: Message = { type: "vote_stream", words: ["slate", "crane", "slate"] };
  expect(after(started, votes, { type: "sync", board: board() }).stream).toEqual([
    "slate",
    "crane",
  ]);
  expect(after(started, votes, { type: "struck", word: "crane" }).stream).toEqual(["slate"]);
  expect(after(started, votes, { type: "vote_stream", words: [] }).stream).toEqual([]);
  expect(after(started, votes, played(SPEED, 2))).toMatchObject({ stream: [], top: [], votes: 0 });
  expect(after(votes, { type: "initial", board: board({ game: 2 }) }).stream).toEqual([]);
});

test("after a game, the leaders are its last round's true result", () => {
  const recaps = [{ remaining: 1, runners_up: [{ word: "crane", votes: 1 }] }];
  const room = after(started, played(ABIDE, 2, { recaps }));
  expect(room.top.map(({ word }) => word)).toEqual(["abide", "crane"]);
  expect(room).toMatchObject({ votes: 3, rows: [{ remaining: 1 }] });
});

test("rows missed while away are announced, and those already heard are not", () => {
  const back = after({ type: "initial", board: board({ rows: [SPEED, ABIDE] }) });
  expect(news(after(played(SPEED, 2)), back)).toEqual([expect.stringMatching(/^Guess 2, abide/)]);
  expect(news(back, back)).toEqual([]);
});

test("a match outlasts a new socket only if the server confirms it", () => {
  const [match, back] = [teams({}, {}), { type: "initial", board: board() } as Message];
  expect(after(match, back).match).toBeDefined();
  expect(after(match, back, match, started).match).toBeDefined();
  expect(after(match, back, started).match).toBeUndefined();
});

test("a team that played no row is told so until its next", () => {
  const satOut = [teams({}, {}), { type: "sync", board: board({ tag: 2 }) } as Message];
  expect(headline(after(...satOut))[1]).toMatch(/played no row/);
  expect(headline(after(...satOut, played(SPEED, 3)))[1]).toMatch(/^SPEED won/);
});

test("a word that another team won is announced once, and never as skipped", () => {
  const playing = after(teams({}, {}));
  const lost = board({ tag: 2, state: "lost", ending: after(played(ABIDE, 2, {})).ending });
  const ended = advance(playing, { type: "sync", board: lost }, 0)!;
  const result = teams({ words: [] }, { marks: ["ccccc"], words: ["abide"], won: true });
  expect(news(playing, ended)).toEqual([]);
  expect(news(ended, advance(ended, result, 0)!)).toEqual([
    "Pines got it: Solved in 1 row. The word was ABIDE.",
  ]);
});

const summary = (room: Room) => ({
  state: room.state,
  tag: room.tag,
  hold: room.hold,
  game: room.game,
  timer: [room.timer.left, room.timer.total],
  rows: room.rows.map(({ word, marks, votes, total }) => `${word} ${marks} ${votes}/${total}`),
  answer: room.ending?.answer ?? null,
  players: room.players,
  votes: room.votes,
  top: room.top.map(({ word, votes }) => `${word} ${votes}`),
  clue: room.info.clue,
});

test.each(vectors.cases)("as in the Python client, $name", ({ messages }) => {
  let room: Room | undefined;
  let expected = vectors.start;
  for (const { hex, changes } of messages) {
    room = advance(room, decode(Buffer.from(hex, "hex"), room), 0);
    expected = { ...expected, ...changes };
    expect(summary(room!)).toEqual(expected);
  }
});
