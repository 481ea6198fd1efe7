import { expect, test } from "vitest";
import { exactHeading, exactText } from "./list-text";

test("no cell can be a formula, or spill into the next", () => {
  const entries = [
    { text: "=cmd", clue: " +1;=2" },
    { text: "'@a", clue: 'say\t"hi"\nnow' },
  ];
  expect(exactText(entries, "es").split("\n")).toEqual([
    "#word (es)\t#clue",
    `'=cmd\t"'+1;=2"`,
    `''@a\t"say ""hi"" now"`,
    "",
  ]);
});

test("only its own heading marks a text as exact", () => {
  expect(exactHeading(exactText([], "other"))?.language).toBe("other");
  expect(exactHeading(exactText([]))).toBeDefined();
  expect(exactHeading("word\tclue\n")).toBeUndefined();
});
