// The rules of a game that one player plays alone, and the words that practice is played with.

import { request, type Reply } from "../../net/api";
import { fold } from "../../ui/letters";
import { asWritten, upper } from "../../ui/spoken.svelte";
import { t } from "../../ui/text";
import { MAX_ROWS } from "../../wordle/messages";

export type Words = Reply<"/api/practice">;

export interface MarkedWord {
  word: string;
  marks: string;
}

export const isSolved = (rows: { marks: string }[]): boolean =>
  /^c+$/.test(rows.at(-1)?.marks ?? "");

export const isFinished = (rows: MarkedWord[]): boolean =>
  isSolved(rows) || rows.length >= MAX_ROWS;

export const shownAnswer = (answer: string, spelling: string): string =>
  asWritten(answer, spelling === answer ? null : spelling);

export const notAWord = (word: string): Error =>
  new Error(t("{word} is not in the dictionary.", { word: upper(word) }));

/** Marks as the server does: each letter of the answer accounts for one mark only. */
export function mark(guess: string, answer: string): string {
  const unspent = [...answer].filter((letter, i) => letter !== guess[i]);
  const markOf = (letter: string, i: number) => {
    if (letter === answer[i]) return "c";
    if (!unspent.includes(letter)) return "a";
    unspent.splice(unspent.indexOf(letter), 1);
    return "p";
  };
  return [...guess].map(markOf).join("");
}

/** How many answers were still possible after each row. */
export function wordsLeft(rows: MarkedWord[], words: Words): number[] {
  let left = words.answers.map((spelling) => fold(spelling, words));
  return rows.map(({ word, marks }) => {
    left = left.filter((answer) => mark(word, answer) === marks);
    // The day's answer may have left the list since it was drawn.
    return Math.max(1, left.length);
  });
}

/** Unlike `api`, this lets the browser's cache answer. */
export const fetchWords = async (language: string): Promise<Words> =>
  (await request(`/api/practice?language=${language}`)).json();
