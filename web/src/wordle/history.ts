import { api, type Reply } from "../net/api";

export type PastGame = HistoryPage["games"][number];

export type HistoryPage = Reply<"/api/wordle/{room}/history">;

/** Fetches up to 100 ended games, newest first. */
export const fetchHistory = (room: string, limit: number, before?: number | null) =>
  api<HistoryPage>(
    `/api/wordle/${room}/history?limit=${limit}${before ? `&before=${before}` : ""}`,
  );

/** Lists the players who were most often the first to propose the answer. */
export function topProposers(games: PastGame[], howMany: number): [string, number][] {
  const firsts = new Map<string, number>();
  for (const { proposer } of games) {
    if (proposer) firsts.set(proposer, (firsts.get(proposer) ?? 0) + 1);
  }
  return [...firsts].sort((a, b) => b[1] - a[1]).slice(0, howMany);
}
