export type Cell = readonly [x: number, y: number];

/** A rectangle, in cells unless said otherwise. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Coordinates run from -EDGE to EDGE - 1. */
export const EDGE = 2 ** 31;

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

export const sameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];

export const stepsBetween = (a: Cell, b: Cell): number =>
  Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

export const onGrid = (cell: Cell): boolean => cell.every((n) => n >= -EDGE && n < EDGE);

export const cellBox = ([x, y]: Cell): Box => ({ x, y, width: 1, height: 1 });

export const middle = (box: Box): { x: number; y: number } => ({
  x: box.x + box.width / 2,
  y: box.y + box.height / 2,
});

export const widen = (box: Box, by: number): Box => ({
  x: box.x - by,
  y: box.y - by,
  width: box.width + 2 * by,
  height: box.height + 2 * by,
});

export const overlaps = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const contains = (outer: Box, inner: Box): boolean =>
  outer.x <= inner.x &&
  outer.y <= inner.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

export function boxAround(cells: readonly Cell[]): Box {
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [i, j] of cells) {
    [x, y] = [Math.min(x, i), Math.min(y, j)];
    [right, bottom] = [Math.max(right, i), Math.max(bottom, j)];
  }
  return { x, y, width: right - x + 1, height: bottom - y + 1 };
}

/**
 * Lists the column and row of each `side`-cell square that meets a box, from the centre outwards.
 */
export function squaresOver(box: Box, side: number): Cell[] {
  const squares: Cell[] = [];
  const first = (from: number) => Math.floor(Math.max(from, -EDGE) / side) || 0;
  for (let j = first(box.y); j * side < Math.min(box.y + box.height, EDGE); j++) {
    for (let i = first(box.x); i * side < Math.min(box.x + box.width, EDGE); i++) {
      squares.push([i, j]);
    }
  }
  const { x, y } = middle(box);
  const away = ([i, j]: Cell) => (i + 0.5 - x / side) ** 2 + (j + 0.5 - y / side) ** 2;
  return squares.sort((a, b) => away(a) - away(b));
}
