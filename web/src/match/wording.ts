import { count } from "../ui/format";
import type { Standings } from "./standings";

const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

/** Writes a rank as in "3rd". */
export const ordinal = (rank: number): string =>
  rank.toLocaleString("en") + (ENDINGS[ordinals.select(rank)] ?? "th");

/** Says who won, given the names of everyone who shares first place. */
export function verdict(winners: string[], areTeams: boolean): string {
  if (!winners.length) return "Nobody scored this time";
  if (winners.length > 2) return `A ${winners.length}-way tie!`;
  if (winners.length === 2) return `${winners.join(" and ")} tie!`;
  return `${winners[0]} ${areTeams ? "win" : "wins"}!`;
}

/** An honour's title and what earned it, or nothing for a kind that this page does not know. */
export function describeHonour(honour: Standings["honours"][number]): [string, string] | undefined {
  const { kind, value } = honour;
  const word = honour.word?.toUpperCase();
  const described: Record<string, [string, string]> = {
    first_to_answer: [
      "Trailblazer",
      `First to the answer ${value === 1 ? "once" : `${value} times`}`,
    ],
    quickest_answer: ["Mind reader", `Had ${word} in row ${value}`],
    best_guess: [
      "Best near miss",
      `${word} wasn’t the answer, but earned ${count(value, "point")}`,
    ],
    longest_word: ["Longest word", `${word}, with ${count(value, "letter")}`],
    most_words: ["Word collector", `Found ${count(value, "word")}`],
    first_word: ["Quick off the mark", `Opened the match with ${word}`],
  };
  return described[kind];
}
