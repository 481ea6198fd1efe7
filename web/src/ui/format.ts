/** Formats a number as in "12,345". */
export const number = (value: number): string => value.toLocaleString("en");

/** Writes a count with its noun, as in "1 vote" or "2 votes". */
export const count = (value: number, noun: string): string =>
  `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

/** Returns a whole percentage, which is 0 when `whole` is 0. */
export const percent = (part: number, whole: number): number =>
  whole ? Math.round((100 * part) / whole) : 0;

const UNITS = [
  ["year", 31_557_600],
  ["month", 2_629_800],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** Writes a duration in its largest whole unit, as in "3 hours". */
export function duration(seconds: number): string {
  const [unit, length] = UNITS.find(([, length]) => seconds >= length) ?? ["second", 1];
  return count(Math.floor(seconds / length), unit);
}

/** Both times are in Unix seconds. */
export const ago = (then: number, now = Date.now() / 1000): string =>
  now - then < 60 ? "just now" : `${duration(now - then)} ago`;
