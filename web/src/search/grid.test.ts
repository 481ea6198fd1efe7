import { describe, expect, test } from "vitest";
import vectors from "../../../tests/vectors/grid.json";
import { ENGLISH } from "../ui/letters";
import { Grid } from "./grid";

describe.each(vectors)("a world with $name", ({ spec, boxes }) => {
  const grid = new Grid({ alphabet: ENGLISH.alphabet, ...spec, words: spec.words.split(" ") });
  const text = (letters: Uint8Array) => Array.from(letters, (n) => grid.spec.alphabet[n]).join("");

  test.each(boxes)("fills the box at $x, $y", ({ x, y, rows }) => {
    expect(text(grid.fill(x, y, rows[0].length, rows.length))).toBe(rows.join(""));
  });

  test.each(boxes)("reads the box at $x, $y cell by cell", ({ x, y, rows }) => {
    const read = rows.map((row, j) => grid.spell(Array.from(row, (_, i) => [x + i, y + j])));
    expect(read).toEqual(rows);
  });
});
