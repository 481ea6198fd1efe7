import { api, type Reply } from "../net/api";

export type PastGame = HistoryPage["games"][number];

export type HistoryPage = Reply<"/api/wordle/{room}/history">;

/** Fetches up to 100 ended games, newest first. */
export const fetchHistory = (room: string, limit: number, before?: number | null) =>
  api<HistoryPage>(
    `/api/wordle/${room}/history?limit=${limit}${before ? `&before=${before}` : ""}`,
  );

/** The newest `howMany` games, however many pages that takes. */
export async function fetchLatest(room: string, howMany: number): Promise<HistoryPage> {
  const games: PastGame[] = [];
  let page: HistoryPage | undefined;
  do {
    page = await fetchHistory(room, Math.min(100, howMany - games.length), page?.next);
    games.push(...page.games);
  } while (page.next && games.length < howMany);
  return { ...page, games };
}

export interface Medallist {
  id: number;
  name: string;
  firsts: number;
  /** From 1 to 3. Tied players share a rank, and the ranks after it are skipped. */
  rank: number;
}

/** The players who were most often the first to propose the answer. No tie is cut. */
export function medallists(games: Pick<PastGame, "proposer" | "proposer_number">[]): Medallist[] {
  const players = new Map<number, Omit<Medallist, "rank">>();
  for (const { proposer: name, proposer_number: id } of games) {
    if (name && id) players.set(id, { id, name, firsts: (players.get(id)?.firsts ?? 0) + 1 });
  }
  const sorted = [...players.values()].sort((a, b) => b.firsts - a.firsts);
  return sorted
    .map((each) => ({
      ...each,
      rank: 1 + sorted.findIndex(({ firsts }) => firsts === each.firsts),
    }))
    .filter(({ rank }) => rank <= 3);
}
