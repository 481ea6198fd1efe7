import { api, type Reply } from "../net/api";

export type PastGame = HistoryPage["games"][number];

export type HistoryPage = Reply<"/api/wordle/{room}/history">;

/** Ended games, newest first: 100 at most. */
export const fetchHistory = (room: string, limit: number, before?: number | null) =>
  api<HistoryPage>(
    `/api/wordle/${room}/history?limit=${limit}${before ? `&before=${before}` : ""}`,
  );

/** Who was first to the most answers. */
export function topProposers(games: PastGame[], howMany: number): [string, number][] {
  const firsts = new Map<string, number>();
  for (const { proposer } of games) {
    if (proposer) firsts.set(proposer, (firsts.get(proposer) ?? 0) + 1);
  }
  return [...firsts].sort((a, b) => b[1] - a[1]).slice(0, howMany);
}
