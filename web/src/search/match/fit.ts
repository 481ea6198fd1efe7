/** A board of 8 x 10 cells, with a cell's gap. */
const [ACROSS, DOWN] = [9, 11];

/** Gives the number of columns that makes boards largest in an area, and a cell's size in pixels. */
export function fitBoards(count: number, width: number, height: number) {
  let best = { columns: 1, cell: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const cell = Math.min(width / (columns * ACROSS), height / (Math.ceil(count / columns) * DOWN));
    if (cell > best.cell) best = { columns, cell };
  }
  return best;
}
