import { language, t } from "./text";

/** Formats a number as in "12,345". */
export const number = (value: number): string => value.toLocaleString(language);

/** Returns a whole percentage, which is 0 when `whole` is 0. */
export const percent = (part: number, whole: number): number =>
  whole ? Math.round((100 * part) / whole) : 0;

/** Writes a whole percentage, as in "45%". */
export const percentage = (part: number, whole: number): string =>
  (percent(part, whole) / 100).toLocaleString(language, { style: "percent" });

const UNITS = [
  ["year", 31_557_600],
  ["month", 2_629_800],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** Returns a duration in its largest whole unit. */
function inUnits(seconds: number) {
  const [unit, length] = UNITS.find(([, length]) => seconds >= length) ?? (["second", 1] as const);
  return [Math.floor(seconds / length), unit] as const;
}

/** Writes a duration in its largest whole unit, as in "3 hours". */
export function duration(seconds: number): string {
  const [amount, unit] = inUnits(seconds);
  return amount.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}

/** Both times are in Unix seconds. */
export function ago(then: number, now = Date.now() / 1000): string {
  if (now - then < 60) return t("just now");
  const [amount, unit] = inUnits(now - then);
  return new Intl.RelativeTimeFormat(language).format(-amount, unit);
}

/** Joins names as in "Ada, Bo, and Cy". */
export const list = (items: string[]): string => new Intl.ListFormat(language).format(items);

/** Dates follow the browser's region, as in "en-GB", where it names one for the interface's language. */
export function dateAndTime(date: Date): string {
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;
  return date.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** Writes a rank as in "3rd". */
export const ordinal = (rank: number): string =>
  t("{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { rank });

/** Writes whole seconds as a clock does: "1:05", or "2:01:05" from an hour on. */
export function clockTime(seconds: number): string {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  return parts
    .slice(parts[0] ? 0 : 1)
    .map((part, n) => String(part).padStart(n ? 2 : 1, "0"))
    .join(":");
}

/** What a language's own speakers call it. */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code)!;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}
