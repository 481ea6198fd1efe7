/** A board of 8 x 10 cells, with a cell's gap. */
const MATCH_BOARD = [9, 11] as const;

/** Gives the number of columns that makes boards largest in an area, and a cell's size in pixels. */
export function fitBoards(
  count: number,
  width: number,
  height: number,
  [across, down]: readonly [number, number] = MATCH_BOARD,
) {
  let best = { columns: 1, cell: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const cell = Math.min(width / (columns * across), height / (Math.ceil(count / columns) * down));
    if (cell > best.cell) best = { columns, cell };
  }
  return best;
}
