import { expect, test } from "vitest";
import vectors from "../../../../tests/vectors/search.json";
import { layPieces, pathLeaving, PIECES_PER_INK } from "./pieces";

function piecesOf({ x, y, shape }, side) {
  const pieces = new Uint16Array(side * side);
  layPieces(Int32Array.of(x, y, shape), side, pieces);
  return pieces;
}

test.each(vectors.shapes)("each piece of $steps can be drawn by itself", ({ shape, cells }) => {
  const pieces = piecesOf({ x: 12, y: 12, shape }, 25);
  expect(pieces.filter(Boolean)).toHaveLength(cells.length);
  for (const [x, y] of cells) {
    const piece = pieces[(y + 12) * 25 + x + 12] % PIECES_PER_INK;
    const [redrawn] = piecesOf(pathLeaving(piece, 0, 0), 1);
    expect(redrawn % PIECES_PER_INK).toBe(piece);
  }
});
