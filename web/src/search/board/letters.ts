// A board is a small rectangle of letters that the server has dealt.

import type { Box, Cell } from "../box";
import { cellsOf, pathOf } from "../paths";

export interface BoardLetters {
  x: number;
  y: number;
  rows: string[];
}

/** A word on a board, as the JSON API spells it. */
export interface BoardWord {
  x: number;
  y: number;
  steps: string;
  word: string;
}

export const boxOfBoard = ({ x, y, rows }: BoardLetters): Box => ({
  x,
  y,
  width: rows[0]!.length,
  height: rows.length,
});

/** Undefined off the board. */
export const letterAt = ({ x, y, rows }: BoardLetters, [i, j]: Cell): string | undefined =>
  rows[j - y]?.[i - x];

export const spell = (board: BoardLetters, cells: readonly Cell[]): string =>
  cells.map((cell) => letterAt(board, cell)).join("");

export const rowsOfCells = ({ x, y, rows }: BoardLetters): Cell[][] =>
  rows.map((row, j) => Array.from(row, (_, i) => [x + i, y + j]));

export const cellsOfWord = (word: BoardWord): Cell[] => cellsOf(pathOf(word));
