import { expect, test } from "vitest";
import { advance } from "../room";
import { ABIDE, after, played, SPEED, teams } from "../samples";
import { NO_GAMES, withEnding, withVote } from "./record";

const won = after(played(SPEED, 2), played(ABIDE, 3, { proposerId: 7 }));

test("a game counts once, and only for someone who voted in it", () => {
  expect(withEnding(NO_GAMES, "main/1", won, 7)).toBe(NO_GAMES);
  const record = withEnding(withVote(NO_GAMES, "main/1"), "main/1", won, 7);
  expect(record).toMatchObject({ games: 1, proposed: 1, distribution: [0, 1, 0, 0, 0, 0] });
  expect(withEnding(withVote(record, "main/1"), "main/1", won, 7)).toBe(record);
});

test("a skipped game is not a loss", () => {
  const record = withVote(NO_GAMES, "main/1");
  expect(withEnding(record, "main/1", { ...won, state: "lost" }, 7)).toBe(record);
});

test.each([
  ["won", true, 1],
  ["won", false, 0],
  ["lost", false, 0],
] as const)("a team's board that is %s counts by who won the word (%s)", (state, isOurs, wins) => {
  const record = withVote(NO_GAMES, "main/1");
  const ended = advance({ ...won, state }, teams({}, {}), 0)!;
  expect(withEnding(record, "main/1", ended)).toBe(record);
  const result = teams({ words: [], won: isOurs }, { words: [], won: !isOurs });
  expect(withEnding(record, "main/1", advance(ended, result, 0)!)).toMatchObject({
    games: 1,
    wins,
  });
});

test("a loss ends the streak but not the best one", () => {
  const record = withVote({ ...NO_GAMES, streak: 3, best_streak: 3 }, "main/1");
  const lost = { ...won, state: "lost" as const, rows: Array(6).fill(SPEED) };
  expect(withEnding(record, "main/1", lost, 8)).toMatchObject({
    ...{ games: 1, wins: 0, streak: 0, best_streak: 3, proposed: 0 },
    distribution: NO_GAMES.distribution,
  });
});
