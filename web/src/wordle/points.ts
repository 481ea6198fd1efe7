// A player's points, in words.

import { number } from "../ui/format";
import { t } from "../ui/text";
import type { Points, VotePoints } from "./messages";

export const gain = (points: number): string => `+${number(points)}`;

/** Says why a vote earned what it did. */
export function reasonFor(
  [, , found, placed, forAnswer, isHalved, points]: VotePoints,
  isBrief = false,
): string {
  if (!points) return t("nothing new");
  const parts = [
    forAnswer && t("the answer"),
    found &&
      !(isBrief && forAnswer) &&
      t("{found, plural, one {# new letter} other {# new letters}}", { found }),
    placed && !(isBrief && forAnswer) && t("{placed} put in place", { placed }),
    isHalved && (isBrief && !forAnswer ? t("halved") : t("halved: someone had it first")),
  ];
  return parts.filter(Boolean).join(", ");
}

/** Sums up a game, as in "You had it in row 1: +270, now 3rd of 28". */
export function summary({ votes, points, rank, size, period }: Points, lead?: string): string {
  const row = votes.find(([, , , , forAnswer]) => forAnswer)?.[0];
  lead ??= row ? t("You had it in row {row}", { row }) : t("Your votes");
  const values = { lead, gain: gain(points), rank, size };
  return period === "today"
    ? t(
        "{lead}: {gain}, now {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {size, number} today",
        values,
      )
    : t(
        "{lead}: {gain}, now {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {size, number}",
        values,
      );
}

/** How many places the player has climbed. It is negative for a fall, and 0 for a newcomer. */
export const climb = ({ rank, rank_before }: Points): number => (rank_before ?? rank) - rank;
