// Breaks a short text into lines that fit a stencil. Sizes are font sizes, in cells.

import { MAX_SIDE } from "./stencil";

/** The strokes of smaller letters are too thin for words to lie in. */
export const SMALLEST_SIZE = 12;
const LARGEST_SIZE = 40;
export const LINE_HEIGHT = 1.05;

/** Gives the width of a line at a size. */
export type Measure = (line: string, size: number) => number;

/** Returns undefined if the text does not fit at that size. A word is never split. */
export function linesOf(text: string, size: number, measure: Measure): string[] | undefined {
  const fits = (line: string) => measure(line, size) <= MAX_SIDE;
  const lines: string[] = [];
  for (const word of text.trim().split(/\s+/)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length && fits(joined)) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines.every(fits) && lines.length * size * LINE_HEIGHT <= MAX_SIDE ? lines : undefined;
}

/** The size up to which a text fits, or undefined if it fits at none. */
export function largestSize(text: string, measure: Measure): number | undefined {
  let size = SMALLEST_SIZE;
  while (size <= LARGEST_SIZE && linesOf(text, size, measure)) size++;
  return size > SMALLEST_SIZE ? size - 1 : undefined;
}
