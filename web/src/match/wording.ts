import { spelled } from "../search/spellings.svelte";
import { upper } from "../ui/spoken.svelte";
import { t } from "../ui/text";
import type { Standings } from "./standings";

export const inPoints = (count: number): string =>
  t("{count, plural, one {# point} other {# points}}", { count });

export const inWords = (count: number): string =>
  t("{count, plural, one {# word} other {# words}}", { count });

/** Says who won, given the names of everyone who shares first place. */
export function verdict(winners: string[], areTeams: boolean): string {
  const [name, other] = winners;
  if (name === undefined) return t("Nobody scored this time");
  if (winners.length > 2) return t("A {count, number}-way tie!", { count: winners.length });
  if (other !== undefined) return t("{name} and {other} tie!", { name, other });
  return areTeams ? t("{team} win!", { team: name }) : t("{name} wins!", { name });
}

/** An honour's title and what earned it, or nothing for a kind that this page does not know. */
export function describeHonour(honour: Standings["honours"][number]): [string, string] | undefined {
  const { kind, value: count } = honour;
  const word = upper(spelled(honour.word ?? ""));
  const described: Record<string, [string, string]> = {
    first_to_answer: [
      t("Trailblazer"),
      t("First to the answer {count, plural, one {once} other {# times}}", { count }),
    ],
    quickest_answer: [t("Mind reader"), t("Had {word} in row {row}", { word, row: count })],
    best_guess: [
      t("Best near miss"),
      t("{word} wasn’t the answer, but earned {count, plural, one {# point} other {# points}}", {
        word,
        count,
      }),
    ],
    longest_word: [
      t("Longest word"),
      t("{word}, with {count, plural, one {# letter} other {# letters}}", { word, count }),
    ],
    most_words: [
      t("Word collector"),
      t("Found {count, plural, one {# word} other {# words}}", { count }),
    ],
    first_word: [t("Quick off the mark"), t("Opened the match with {word}", { word })],
  };
  return described[kind];
}
