// Made-up games, which illustrate a card that has no real one to show.

import type { Cell } from "../search/box";

export interface Picture {
  rows: string[];
  /** Each found word's cells. */
  paths: Cell[][];
  /** The ink of each of those words, if it has one. */
  inks?: (number | null)[];
}

export const DAILY_WORD = [
  { word: "words", marks: "acapa" },
  { word: "toast", marks: "ccpaa" },
  { word: "today", marks: "ccccc" },
];

export const CROWD_WORDLE = [
  { word: "words", marks: "ppppa" },
  { word: "grown", marks: "accca" },
  { word: "crowd", marks: "ccccc" },
];

/** A path is written as its cells' columns and rows, as in "00 10 11". */
const picture = (rows: string[], ...paths: string[]): Picture => ({
  rows,
  paths: paths.map((path) => path.split(" ").map(([x, y]) => [Number(x), Number(y)])),
});

export const DAILY_PUZZLE = picture(
  ["estarmi", "kwpilob", "tsunvog", "hdeyanr"],
  "10 20 30 40",
  "12 22 32",
  "50 51 52 53",
);

export const WORD_SEARCH = picture(
  ["tfinoepla", "ukrdmcgty", "hejabnsoi", "bworyhdek", "ctldsuamr"],
  "10 20 30 31",
  "60 70 80 81",
  "13 23 33 34 44",
);
