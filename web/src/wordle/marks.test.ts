import { expect, test } from "vitest";
import hardMode from "../../../tests/vectors/hard-mode.json";
import { bestMarks, emojiGrid, hardModeFault } from "./marks";
import { ABIDE, SPEED } from "./samples";

test("a letter keeps its best mark, in whichever order they came", () => {
  expect(bestMarks([SPEED])).toEqual({ s: "a", p: "a", e: "p", d: "p" });
  expect(bestMarks([ABIDE, SPEED])).toEqual(bestMarks([SPEED, ABIDE]));
  expect(bestMarks([ABIDE, SPEED]).e).toBe("c");
});

test("the grid has the marks' shapes and no letters", () => {
  expect(emojiGrid("Solo", 7, [SPEED, ABIDE])).toBe("Solo #7 2/6\n▫️▫️🔶▫️🔶\n🔵🔵🔵🔵🔵");
});

test.each(hardMode)("in hard mode, $name", ({ rows, allowed, refused }) => {
  const played = rows.map(([word, marks]) => ({ word, marks }));
  for (const word of allowed) expect(hardModeFault(word, played)).toBeUndefined();
  for (const [word, fault] of Object.entries(refused)) {
    expect(hardModeFault(word, played)).toBe(fault);
  }
});
