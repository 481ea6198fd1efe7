import { expect, test } from "vitest";
import vectors from "../../../../tests/vectors/marks.json";
import { ENGLISH } from "../../ui/letters";
import { mark, wordsLeft } from "./words";

test.for(vectors)("$guess is marked against $answer as on the server", (vector) => {
  expect(mark(vector.guess, vector.answer)).toBe(vector.marks);
});

test("each row leaves the answers that would have had its marks", () => {
  const words = { ...ENGLISH, answers: ["crane", "crâte", "crave", "house"], guesses: [] };
  const rows = ["craze", "brave", "crate"].map((word) => ({ word, marks: mark(word, "crate") }));
  expect(wordsLeft(rows, words)).toEqual([3, 2, 1]);
});
