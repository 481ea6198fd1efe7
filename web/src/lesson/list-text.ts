/** Writes words as a list that a host could paste: each on a line, with a tab before its clue. */
export const listText = (words: { spelling: string; clue: string }[]): string =>
  words.map(({ spelling, clue }) => `${spelling}\t${clue}\n`).join("");
