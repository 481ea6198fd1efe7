/** 12,345 */
export const number = (value: number): string => value.toLocaleString("en");

/** "1 vote", "2 votes" */
export const count = (value: number, noun: string): string =>
  `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

/** A whole percentage, and 0 of nothing. */
export const percent = (part: number, whole: number): number =>
  whole ? Math.round((100 * part) / whole) : 0;

const UNITS = [
  ["year", 31_557_600],
  ["month", 2_629_800],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** "3 hours", to the largest whole unit. */
export function duration(seconds: number): string {
  const [unit, length] = UNITS.find(([, length]) => seconds >= length) ?? ["second", 1];
  return count(Math.floor(seconds / length), unit);
}

/** Both times are in Unix seconds. */
export const ago = (then: number, now = Date.now() / 1000): string =>
  now - then < 60 ? "just now" : `${duration(now - then)} ago`;
