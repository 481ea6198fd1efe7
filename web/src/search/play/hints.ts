import { cellBox, stepsBetween, widen, type Box, type Cell } from "../box";
import { MAX_LETTERS, neighbour } from "../paths";
import type { Dictionary, Entry } from "./dictionary";
import { indexIn, type IsFree, type Trace } from "./trace";

/** A hint starts at most this many steps from its cell, which keeps the search instant. */
const HINT_RADIUS = 5;
/** All that a hint can touch is within this many cells of its cell. */
export const HINT_REACH = HINT_RADIUS + MAX_LETTERS;

export interface Hint extends Entry {
  trace: Trace;
}

export interface HintSource {
  grid: { spell(cells: Cell[]): string };
  dictionary: Dictionary;
  isFree: IsFree;
}

/** The words that start in a box, lie on free cells, and suit a class. */
export function wordsFrom(
  box: Box,
  { grid, dictionary, isFree }: HintSource,
  starts = isFree,
): Hint[] {
  const found: Hint[] = [];
  function extend(trace: Trace, text: string) {
    for (const direction of [0, 1, 2, 3]) {
      const cell = neighbour(trace.at(-1)!, direction);
      if (!isFree(cell) || indexIn(trace, cell) >= 0) continue;
      const longer = text + grid.spell([cell]);
      const entry = dictionary.firstFrom(longer);
      if (entry?.word === longer && entry.suitable)
        found.push({ ...entry, trace: [...trace, cell] });
      if (entry) extend([...trace, cell], longer);
    }
  }
  for (let n = 0; n < box.width * box.height; n++) {
    const cell: Cell = [box.x + (n % box.width), box.y + Math.floor(n / box.width)];
    if (starts(cell)) extend([cell], grid.spell([cell]));
  }
  return found;
}

/** From 0 for an obscure word to 2 for a common one. */
export const fame = ({ common, known }: Entry): number => Number(common) + Number(known);

/** Free words through a cell: those that most people know first, and among them the longer. */
export function hintsThrough(cell: Cell, source: HintSource): Hint[] {
  const starts = (start: Cell) => stepsBetween(start, cell) <= HINT_RADIUS && source.isFree(start);
  return wordsFrom(widen(cellBox(cell), HINT_RADIUS), source, starts)
    .filter(({ trace }) => indexIn(trace, cell) >= 0)
    .sort((a, b) => fame(b) - fame(a) || b.word.length - a.word.length);
}
