import { api, type Reply } from "../net/api";
import { Fetched } from "../net/fetched.svelte";
import { apiAsPlayer, savedIdentity } from "../net/identity";
import type { Game } from "../net/places";
import { language, t } from "../ui/text";
import { dailyLanguage } from "./language.svelte";

export type Today = Reply<"/api/daily">;

export const REFRESH_MS = 30_000;

export const dailyName = (game: Game): string =>
  game === "wordle" ? t("Daily word") : t("Daily puzzle");

/** Keeps the summary of today's games current. Looking makes nobody a player. */
export function watchToday(): Fetched<Today> {
  const load = () =>
    (savedIdentity.get() ? apiAsPlayer : api)<Today>(`/api/daily?language=${dailyLanguage.code}`);
  return new Fetched(load, { after: () => dailyLanguage.code, everyMs: REFRESH_MS });
}

/** Words one of the server's dates, such as "2027-01-04", whatever this device's time zone. */
export const dateName = (date: string, style: "long" | "short" = "long"): string =>
  new Date(date).toLocaleDateString(language, {
    timeZone: "UTC",
    weekday: style,
    day: "numeric",
    month: style,
  });
