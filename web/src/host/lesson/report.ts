import type { Reply } from "../../net/api";
import { t } from "../../ui/text";

export type Report = Reply<"/api/{game}/{place}/report">;
export type WordResult = Report["words"][number];
export type Pupil = Report["players"][number];

/** Whether a pupil's misses count against a word. The server applies the same rule. */
export const isCounted = ({ answered, removed }: Pupil): boolean => answered && !removed;

/** How many of those who were asked a word had it. */
export function shareOf(word: WordResult, pupils: Map<number, Pupil>) {
  const had = word.solved_by.filter((id) => isCounted(pupils.get(id)!)).length;
  return { had, asked: had + word.missed };
}

/** Says why a pupil's results are missing or may be incomplete. It is empty for most. */
export function noteOn(pupil: Pupil, report: Report): string {
  if (pupil.removed) return t("Banned");
  if (!pupil.answered) return pupil.attended ? t("Never answered") : t("Absent");
  return pupil.present || report.ended_at ? "" : t("Has left");
}
