import { api } from "../../net/api";
import { Fetched } from "../../net/fetched.svelte";
import { paced } from "../paced.svelte";
import type { Leaderboard } from "../replies";
import type { World } from "./world.svelte";

/** The most that the server gives. */
export const MOST_LEADERS = 100;

const REFETCH_MS = 2000;

const scoresOf = (world: World): string =>
  `${world.amendment}/${world.status?.totals.words}/${world.status?.recent[0]?.serial}`;

/** Changes when a score or a name may have, but not too often. Call it while a component starts. */
export const followScores = (world: World): (() => string) =>
  paced(() => scoresOf(world), REFETCH_MS);

/** Follows the leaderboard for as long as the calling component is shown. */
export const followLeaders = (world: World, limit: number): Fetched<Leaderboard> =>
  new Fetched(() => api(`${world.base}/leaderboard?limit=${limit}`), {
    after: () => scoresOf(world),
  });
