import { api } from "../../net/api";
import { Fetched } from "../../net/fetched.svelte";
import type { Leaderboard } from "../replies";
import type { World } from "./world.svelte";

/** The most that the server gives. */
export const MOST_LEADERS = 100;

/** Follows the leaderboard for as long as the calling component is shown. */
export const followLeaders = (world: World, limit: number): Fetched<Leaderboard> =>
  new Fetched(() => api(`${world.base}/leaderboard?limit=${limit}`), {
    after: () =>
      `${world.amendment}/${world.status?.totals.words}/${world.status?.recent[0]?.serial}`,
  });
