// A stencil, and the ways to change one. None is ever changed in place.

import { boxAround, cellBox, clamp, contains, EDGE, onGrid, type Box, type Cell } from "../box";
import type { Point } from "../map/view";
import { neighbour } from "../paths";

export const MAX_SIDE = 64;

/** The ink of each cell, row by row. 0 leaves a cell out. */
export interface Picture {
  width: number;
  height: number;
  inks: Uint8Array;
}

/** A picture at its place in a world. */
export interface Stencil extends Picture, Box {}

/** A cell's place in the rows of a box, or -1 outside it. */
export const indexOf = (box: Box, cell: Cell): number =>
  contains(box, cellBox(cell)) ? (cell[1] - box.y) * box.width + cell[0] - box.x : -1;

export const cellOf = ({ x, y, width }: Box, index: number): Cell => [
  x + (index % width),
  y + Math.floor(index / width),
];

export const inkAt = (stencil: Stencil, cell: Cell): number =>
  stencil.inks[indexOf(stencil, cell)] ?? 0;

/** Puts a picture's corner on a cell, or as near as the world's edge allows. */
export const placedAt = ({ width, height, inks }: Picture, [x, y]: Cell): Stencil => ({
  x: clamp(x, -EDGE, EDGE - width),
  y: clamp(y, -EDGE, EDGE - height),
  width,
  height,
  inks,
});

export const centredOn = (picture: Picture, { x, y }: Point): Stencil =>
  placedAt(picture, [
    Math.round(x - picture.width / 2) || 0,
    Math.round(y - picture.height / 2) || 0,
  ]);

function reframed(stencil: Stencil | undefined, box: Box): Stencil {
  const inks = new Uint8Array(box.width * box.height);
  return { ...box, inks: stencil ? inks.map((_, n) => inkAt(stencil, cellOf(box, n))) : inks };
}

/** Cuts away the empty margins. Returns undefined if nothing is left. */
export function trimmed(stencil: Stencil): Stencil | undefined {
  const cells: Cell[] = [];
  stencil.inks.forEach((ink, n) => ink && cells.push(cellOf(stencil, n)));
  return cells.length ? reframed(stencil, boxAround(cells)) : undefined;
}

/**
 * Sets some cells to an ink, or rubs them out with 0. The stencil grows to hold them, and `fits` is
 * false if any had to be left out to keep it within MAX_SIDE.
 */
export function sketched(
  stencil: Stencil | undefined,
  cells: Cell[],
  ink: number,
): { stencil: Stencil | undefined; fits: boolean } {
  let box: Box | undefined = stencil;
  const kept = cells.filter((cell) => {
    if (!ink || !onGrid(cell)) return !!box && indexOf(box, cell) >= 0;
    const grown = boxAround(box ? [cell, ...cornersOf(box)] : [cell]);
    if (Math.max(grown.width, grown.height) > MAX_SIDE) return false;
    box = grown;
    return true;
  });
  const fits = !ink || kept.length === cells.length;
  if (!box || kept.every((cell) => stencil && inkAt(stencil, cell) === ink))
    return { stencil, fits };
  const changed = reframed(stencil, box);
  for (const cell of kept) changed.inks[indexOf(changed, cell)] = ink;
  return { stencil: ink ? changed : trimmed(changed), fits };
}

const cornersOf = (box: Box): Cell[] => [cellOf(box, 0), cellOf(box, box.width * box.height - 1)];

/** The cells that a round brush, `width` cells wide, covers on a straight line. */
export function brushed(from: Cell, to: Cell, width: number): Cell[] {
  const reach = (width - 1) / 2;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.max(Math.abs(dx), Math.abs(dy), 1);
  const cells: Cell[] = [];
  // No stencil could hold the rest of a longer line.
  for (let n = 0; n <= Math.min(steps, 4 * MAX_SIDE); n++) {
    const [x, y] = [from[0] + Math.round((dx * n) / steps), from[1] + Math.round((dy * n) / steps)];
    for (let j = -reach; j <= reach; j++)
      for (let i = -reach; i <= reach; i++)
        if (Math.hypot(i, j) <= width / 2) cells.push([x + i, y + j]);
  }
  return cells;
}

/** The cells of one ink, or of none, that are joined to a cell of the stencil's box. */
export function patchAt(stencil: Stencil, start: Cell): Cell[] {
  const first = indexOf(stencil, start);
  if (first < 0) return [];
  const patch = new Set([first]);
  for (const index of patch) {
    for (const direction of [0, 1, 2, 3]) {
      const next = indexOf(stencil, neighbour(cellOf(stencil, index), direction));
      if (stencil.inks[next] === stencil.inks[first]) patch.add(next);
    }
  }
  return Array.from(patch, (index) => cellOf(stencil, index));
}

/**
 * The shares of a stencil's cells that have the right ink, and that no word covers. `ground` has
 * the ink that each cell of its box shows, or 0 where it is free.
 */
export function sharesOf({ inks }: Picture, ground: Uint8Array): { painted: number; free: number } {
  let [cells, painted, free] = [0, 0, 0];
  inks.forEach((ink, n) => {
    if (!ink) return;
    cells++;
    if (ground[n] === ink) painted++;
    else if (!ground[n]) free++;
  });
  return { painted: painted / cells, free: free / cells };
}
