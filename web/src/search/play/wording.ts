import { upper } from "../../ui/spoken.svelte";
import { t } from "../../ui/text";
import type { Cell } from "../box";
import type { Outcome, Result } from "../messages";
import { MAX_LETTERS, neighbour } from "../paths";
import { succeeded } from "./claim-queue.svelte";
import type { Play, Verdict } from "./play.svelte";
import type { Trace } from "./trace";

export const VERDICTS: Record<Verdict, string> = {
  short: t("Keep going: 3 letters or more"),
  unfinished: t("Not a word yet"),
  nonsense: t("Not a word"),
  barred: t("Not allowed in this world"),
  word: t("That’s a word!"),
  listed: t("That’s on the list!"),
  unchecked: t("Claim it to find out"),
  taken: t("Someone just took a letter"),
};

/** What to say of the traced word before it is claimed. */
export const remarkOn = ({ isHinted, verdict }: Pick<Play, "isHinted" | "verdict">): string =>
  isHinted ? t("Hinted, so it earns no points") : VERDICTS[verdict];

const REFUSALS: Partial<Record<Result, string>> = {
  taken: t("someone got there first"),
  not_a_word: t("not in the dictionary"),
  not_a_path: t("those letters don’t make a path"),
  gone: t("claimed, but since removed"),
  frozen: t("the host has paused the game"),
  not_now: t("the time was up"),
  off_board: t("that board was finished"),
};

/** What became of a claim, to follow its word. */
export function outcomeText(outcome: Outcome): string {
  if (!succeeded(outcome)) return REFUSALS[outcome.result] ?? t("the server refused it");
  const count = outcome.points;
  if (!count) return t("painted, for no points");
  return outcome.first
    ? t("+{count, plural, one {# point} other {# points}}, a first find!", { count })
    : t("+{count, plural, one {# point} other {# points}}", { count });
}

export const timesFound = (times: number): string =>
  t("{times, plural, one {found once} other {found # times}}", { times });

/** Spaces out a word's letters, so that a screen reader spells it. */
export const spelledOut = (word: string): string => [...upper(word)].join(" ");

/** Says what lies on each side of a cell. */
export const neighboursText = (cell: Cell, describe: (cell: Cell) => string): string =>
  t("Up: {up}. Right: {right}. Down: {down}. Left: {left}.", {
    up: describe(neighbour(cell, 0)),
    right: describe(neighbour(cell, 1)),
    down: describe(neighbour(cell, 2)),
    left: describe(neighbour(cell, 3)),
  });

/** Says why a trace could not take another step. */
export const blockedText = (trace: Trace): string =>
  trace.length === MAX_LETTERS ? t("No word is longer") : t("That way is blocked");
