import { count, number } from "../../ui/format";
import type { Cell } from "../box";
import type { Outcome, Result } from "../messages";
import { MAX_LETTERS, neighbour } from "../paths";
import { succeeded } from "./claim-queue.svelte";
import type { Verdict } from "./play.svelte";
import type { Trace } from "./trace";

export const VERDICTS: Record<Verdict, string> = {
  short: "Keep going: 3 letters or more",
  unfinished: "Not a word yet",
  nonsense: "Not a word",
  barred: "Not allowed in this world",
  word: "That’s a word!",
  listed: "That’s on the list!",
  unchecked: "Claim it to find out",
  taken: "Someone just took a letter",
};

const REFUSALS: Partial<Record<Result, string>> = {
  taken: "someone got there first",
  not_a_word: "not in the dictionary",
  not_a_path: "those letters don’t make a path",
  gone: "claimed, but since removed",
  frozen: "the host has frozen this world",
  not_now: "the time was up",
  off_board: "that board was finished",
};

/** What became of a claim, to follow its word. */
export function outcomeText(outcome: Outcome): string {
  if (!succeeded(outcome)) return REFUSALS[outcome.result] ?? "the server refused it";
  return `+${count(outcome.points, "point")}${outcome.first ? ", a first find!" : ""}`;
}

export const timesFound = (times: number): string =>
  times === 1 ? "found once" : `found ${number(times)} times`;

/** Spaces out a word's letters, so that a screen reader spells it. */
export const spelledOut = (word: string): string => [...word.toUpperCase()].join(" ");

/** Says what lies on each side of a cell. */
export const neighboursText = (cell: Cell, describe: (cell: Cell) => string): string =>
  ["Up", "Right", "Down", "Left"]
    .map((side, n) => `${side}: ${describe(neighbour(cell, n))}.`)
    .join(" ");

/** Says why a trace could not take another step. */
export const blockedText = (trace: Trace): string =>
  trace.length === MAX_LETTERS ? "No word is longer" : "That way is blocked";
