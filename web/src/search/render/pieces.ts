// A piece is what a ribbon leaves in one cell. Its low 4 bits are the sides that the ribbon crosses,
// the next bit marks a word's start, and the rest is its ink. A free cell is 0. A piece with no
// sides is solid paint.

import { DX, DY, inkOf, opposite, pack, stepAt, stepCount, type Path } from "../paths";

const START = 16;
export const PIECES_PER_INK = 32;

export const inkOfPiece = (piece: number): number => Math.floor(piece / PIECES_PER_INK);

/**
 * Fills `pieces`, a square of `side` cells, from paths given as x, y, inked shape...
 * If `merged`, words that have an ink leave solid paint.
 * Returns where in `paths` each one starts that has a cell in the square.
 */
export function layPieces(
  paths: Int32Array,
  side: number,
  pieces: Uint16Array,
  merged = false,
): number[] {
  const inside: number[] = [];
  pieces.fill(0, 0, side * side);
  for (let at = 0; at < paths.length; at += 3) {
    let x = paths[at]!;
    let y = paths[at + 1]!;
    const shape = paths[at + 2]!;
    const steps = stepCount(shape);
    const ink = inkOf(shape);
    const solid = (ink || steps + 1) * PIECES_PER_INK;
    const sides = merged && ink ? 0 : PIECES_PER_INK - 1;
    for (let n = 0, entry = START; n <= steps; n++) {
      const direction = stepAt(shape, n);
      if (x >= 0 && x < side && y >= 0 && y < side) {
        pieces[y * side + x] = solid | (sides & (entry | (n < steps ? 1 << direction : 0)));
        if (inside.at(-1) !== at) inside.push(at);
      }
      entry = 1 << opposite(direction);
      x += DX[direction]!;
      y += DY[direction]!;
    }
  }
  return inside;
}

/** A short path that leaves this piece in the cell at x, y, unless no ribbon could. */
export function pathLeaving(piece: number, x: number, y: number): Path | undefined {
  const sides = [0, 1, 2, 3].filter((side) => piece & (1 << side));
  const [entry, ...exit] = sides;
  if (entry === undefined || sides.length > (piece & START ? 1 : 2)) return;
  if (piece & START) return { x, y, shape: pack(sides) };
  return { x: x + DX[entry]!, y: y + DY[entry]!, shape: pack([opposite(entry), ...exit]) };
}
