// Made-up games, which illustrate a card that has no real one to show.

import { mark, type MarkedWord } from "../daily/word/words";
import type { Cell } from "../search/box";

export interface Picture {
  rows: string[];
  /** Each found word's cells. */
  paths: Cell[][];
  /** The ink of each of those words, if it has one. */
  inks?: (number | null)[];
}

/**
 * By language: the guesses of the daily word and of Crowd Wordle, and then the finds of the daily
 * puzzle and of the word search, which fit the paths below. Any other language is shown in English.
 */
const WORDS: Record<string, string[]> = {
  de: ["worte leute heute", "raten regen menge", "mond eis wald", "wort fund spiel"],
  en: ["words toast today", "words grown crowd", "star sun moon", "find play words"],
  es: ["letra sobra ahora", "votar tinte gente", "luna sol nube", "mapa idea juego"],
  fr: ["ligne malin matin", "voter boule foule", "lune mer ciel", "mots amis jouer"],
  pt: ["letra sobra agora", "votar tinta gente", "onda sol rosa", "jogo mapa achar"],
};

const wordsOf = (language: string, card: number) =>
  (WORDS[language] ?? WORDS.en)![card]!.split(" ");

/** The last guess is the answer. */
const marked = (words: string[]): MarkedWord[] =>
  words.map((word) => ({ word, marks: mark(word, words.at(-1)!) }));

/** Writes each word over the rows. A path is its cells' columns and rows, as in "00 10 11". */
function picture(words: string[], rows: string[], ...written: string[]): Picture {
  const paths = written.map((path) =>
    path.split(" ").map(([x, y]): Cell => [Number(x), Number(y)]),
  );
  const letters = rows.map((row) => [...row]);
  paths.forEach((path, n) => path.forEach(([x, y], i) => (letters[y]![x] = words[n]![i]!)));
  return { rows: letters.map((row) => row.join("")), paths };
}

export const dailyWord = (language: string): MarkedWord[] => marked(wordsOf(language, 0));

export const crowdWordle = (language: string): MarkedWord[] => marked(wordsOf(language, 1));

export const dailyPuzzle = (language: string): Picture =>
  picture(
    wordsOf(language, 2),
    ["e.....i", "kwpil.b", "t...v.g", "hdeya.r"],
    "10 20 30 40",
    "12 22 32",
    "50 51 52 53",
  );

export const wordSearch = (language: string): Picture =>
  picture(
    wordsOf(language, 3),
    ["t...oe...", "ukr.mcgt.", "hejabnsoi", "b...yhdek", "ctl..uamr"],
    "10 20 30 31",
    "60 70 80 81",
    "13 23 33 34 44",
  );
