// A player's points, in words.

import { ordinal } from "../match/wording";
import { count, number } from "../ui/format";
import type { Points, VotePoints } from "./messages";

export const gain = (points: number): string => `+${number(points)}`;

/** Says why a vote earned what it did. */
export function reasonFor(
  [, , found, placed, forAnswer, isHalved, points]: VotePoints,
  isBrief = false,
): string {
  if (!points) return "nothing new";
  const parts = [
    forAnswer && "the answer",
    found && !(isBrief && forAnswer) && count(found, "new letter"),
    placed && !(isBrief && forAnswer) && `${placed} put in place`,
  ];
  const halved = isBrief && !forAnswer ? ", halved" : ", halved: someone had it first";
  return parts.filter(Boolean).join(", ") + (isHalved ? halved : "");
}

/** Sums up a game, as in "You had it in row 1: +270, now 3rd of 28". */
export function summary({ votes, points, rank, size, period }: Points, lead?: string): string {
  const row = votes.find(([, , , , forAnswer]) => forAnswer)?.[0];
  lead ??= row ? `You had it in row ${row}` : "Your votes";
  const place = `${ordinal(rank)} of ${number(size)}${period === "today" ? " today" : ""}`;
  return `${lead}: ${gain(points)}, now ${place}`;
}

/** How many places the player has climbed. It is negative for a fall, and 0 for a newcomer. */
export const climb = ({ rank, rank_before }: Points): number => (rank_before ?? rank) - rank;
