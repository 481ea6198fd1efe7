import { count, number } from "../../ui/format";
import type { Outcome, Result } from "../messages";
import { succeeded } from "./claim-queue.svelte";
import type { Verdict } from "./play.svelte";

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
};

/** What became of a claim, to follow its word. */
export function outcomeText(outcome: Outcome): string {
  if (!succeeded(outcome)) return REFUSALS[outcome.result] ?? "the server refused it";
  return `+${count(outcome.points, "point")}${outcome.first ? ", a first find!" : ""}`;
}

export const timesFound = (times: number): string =>
  times === 1 ? "found once" : `found ${number(times)} times`;
