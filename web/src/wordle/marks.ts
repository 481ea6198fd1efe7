import { upper } from "../ui/spoken.svelte";
import { t } from "../ui/text";
import { MAX_ROWS, type Row } from "./messages";

const WORST_TO_BEST = "apc";
const EMOJI: Record<string, string> = { c: "🔵", p: "🔶", a: "▫️" };

export const MARK_NAMES: Record<string, string> = {
  c: t("correct"),
  p: t("present"),
  a: t("absent"),
};

/** The best mark that each letter has earned: a later, worse one never replaces it. */
export function bestMarks(rows: Pick<Row, "word" | "marks">[]): Record<string, string> {
  const best: Record<string, string> = {};
  for (const mark of WORST_TO_BEST) {
    for (const { word, marks } of rows) {
      [...word].forEach((letter, i) => marks[i] === mark && (best[letter] = mark));
    }
  }
  return best;
}

/** Spells out a row for a screen reader, as in "crane: C absent, R present, …". */
export function spell(word: string, marks: string): string {
  // Another team's row has no letters.
  if (!word) return [...marks].map((mark) => MARK_NAMES[mark]).join(", ");
  const letters = [...upper(word)].map((letter, i) => `${letter} ${MARK_NAMES[marks[i]!]}`);
  return `${word}: ${letters.join(", ")}`;
}

export const emojiOf = (marks: string): string => [...marks].map((mark) => EMOJI[mark]).join("");

/** Writes a finished game as emoji, without its letters, for sharing. */
export function emojiGrid(title: string, game: number, rows: Row[]): string {
  const won = /^c+$/.test(rows.at(-1)?.marks ?? "");
  const lines = rows.map(({ marks }) => emojiOf(marks));
  return [`${title} #${game} ${won ? rows.length : "X"}/${MAX_ROWS}`, ...lines].join("\n");
}

/**
 * Says how a word breaks hard mode after these rows, or returns undefined if it does not.
 * The server decides; tests/vectors/hard-mode.json keeps the two in agreement.
 */
export function hardModeFault(
  word: string,
  rows: Pick<Row, "word" | "marks">[],
): string | undefined {
  const copies = (letters: string[], letter: string) => letters.filter((l) => l === letter).length;
  for (const row of rows) {
    const found = [...row.word].filter((_, i) => row.marks[i] !== "a");
    const moved = [...row.word].findIndex(
      (letter, i) => row.marks[i] === "c" && word[i] !== letter,
    );
    if (moved >= 0)
      return t("letter {position} must be {letter}", {
        position: moved + 1,
        letter: upper(row.word[moved]!),
      });
    const short = found.find((letter) => copies([...word], letter) < copies(found, letter));
    if (!short) continue;
    const needed = copies(found, short);
    return t("{needed, plural, one {use the {letter}} other {use # × {letter}}}", {
      needed,
      letter: upper(short),
    });
  }
}
