// Paths and their packed shapes. Mirrors crowdwords/search/paths.py.

import type { Cell } from "./box";

export const MIN_LETTERS = 3;
export const MAX_LETTERS = 12;
/** How far a path can stray from its start. */
export const REACH = MAX_LETTERS - 1;

/** These are indexed by direction: 0 is up, 1 right, 2 down and 3 left. */
export const DX = [0, 1, 0, -1];
export const DY = [-1, 0, 1, 0];
const NAMES = "urdl";

export interface Path {
  x: number;
  y: number;
  /** The number of steps in the low 4 bits, then 2 bits for each direction. */
  shape: number;
  /** The ink that its finder chose, from 1 to 15. Without one, it has the colour of its length. */
  ink?: number;
}

export const stepCount = (shape: number): number => shape & 15;

/** The ink that a path shows. */
export const shownInk = ({ shape, ink }: Path): number => ink || stepCount(shape) + 1;

const SHAPE_BITS = 4 + 2 * REACH;

/** A shape with its ink above it, as chunks and the painter's jobs hold it. */
export const inked = ({ shape, ink = 0 }: Pick<Path, "shape" | "ink">): number =>
  shape | (ink << SHAPE_BITS);

export const inkOf = (inkedShape: number): number => inkedShape >> SHAPE_BITS;

export function pathAt(x: number, y: number, inkedShape: number): Path {
  const [shape, ink] = [inkedShape & ((1 << SHAPE_BITS) - 1), inkOf(inkedShape)];
  return ink ? { x, y, shape, ink } : { x, y, shape };
}

export const stepAt = (shape: number, n: number): number => (shape >> (4 + 2 * n)) & 3;

export const opposite = (direction: number): number => direction ^ 2;

export const pack = (directions: number[]): number =>
  directions.reduce((shape, direction, n) => shape | (direction << (4 + 2 * n)), directions.length);

export const unpack = (shape: number): number[] =>
  Array.from({ length: stepCount(shape) }, (_, n) => stepAt(shape, n));

export const neighbour = ([x, y]: Cell, direction: number): Cell => [
  x + DX[direction]!,
  y + DY[direction]!,
];

/** The path of a find or claim in the JSON API, whose steps are spelled ("ddr"). */
export function pathOf(find: { x: number; y: number; steps: string; ink?: number | null }): Path {
  const shape = pack(Array.from(find.steps, (name) => NAMES.indexOf(name)));
  return pathAt(find.x, find.y, inked({ shape, ink: find.ink ?? 0 }));
}

export const stepsOf = (shape: number): string =>
  unpack(shape)
    .map((step) => NAMES[step])
    .join("");

export function cellsOf({ x, y, shape }: Path): Cell[] {
  const cells: Cell[] = [[x, y]];
  for (const direction of unpack(shape)) cells.push(neighbour(cells.at(-1)!, direction));
  return cells;
}

/** Each cell must be beside the one before. */
export function pathThrough(cells: readonly Cell[]): Path {
  const [x, y] = cells[0]!;
  const directions = cells
    .slice(1)
    .map(([i, j], n) =>
      DX.findIndex((dx, way) => cells[n]![0] + dx === i && cells[n]![1] + DY[way]! === j),
    );
  return { x, y, shape: pack(directions) };
}

/** The shape turned so that its first step is up, and the clockwise quarter turns that undo it. */
export function upright(shape: number): [shape: number, turns: number] {
  const turns = stepAt(shape, 0);
  return [pack(unpack(shape).map((direction) => (direction - turns) & 3)), turns];
}
