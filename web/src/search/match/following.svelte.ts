// What a match's pages keep current. Call each function while a component starts.

import { untrack } from "svelte";
import { api, type Reply } from "../../net/api";
import { Fetched } from "../../net/fetched.svelte";
import { paced } from "../paced.svelte";
import type { MatchBoard } from "../replies";
import type { World } from "../world/world.svelte";

const SCREEN_MS = 1000;

/** Changes with the phase, and with anything that amends what was found. */
export const stageOf = (world: World) =>
  `${world.clock?.number}/${world.clock?.phase}/${world.amendment}`;

function newsOf(world: World): string {
  const { totals, recent, players, teams } = world.status ?? {};
  return [stageOf(world), totals?.words, recent?.[0]?.serial, players, teams].join("/");
}

/** Gives the whole seconds that the phase has left, or undefined if no clock runs. */
export function followClock(world: World): () => number | undefined {
  let ticks = $state(0);
  const msLeft = () => Math.max(0, world.clock!.endsAt! - performance.now());
  $effect(() => {
    void ticks;
    if (world.clock?.endsAt === undefined) return;
    const left = msLeft();
    // The last tick must come even if the time ran out since the seconds were read.
    if (!left && !untrack(() => seconds)) return;
    const timer = setTimeout(() => ticks++, left % 1000);
    return () => clearTimeout(timer);
  });
  const seconds = $derived.by(() => {
    void ticks;
    return world.clock?.endsAt === undefined ? undefined : Math.ceil(msLeft() / 1000);
  });
  return () => seconds;
}

/** Gives a value that changes when the standings may have. Finds change it at most every `restMs`. */
export function followScoring(world: World, restMs = () => SCREEN_MS): () => string {
  const news = paced(() => newsOf(world), restMs);
  return () => `${world.clock?.number}/${world.clock?.phase}/${news()}`;
}

/** Gives this match's boards, oldest first. */
export function followBoards(world: World): () => MatchBoard[] {
  const news = paced(() => newsOf(world), SCREEN_MS);
  const reply = new Fetched(
    () => api<Reply<"/api/search/{world}/boards">>(`${world.base}/boards`),
    {
      after: news,
    },
  );
  const boards = $derived(reply.value?.boards.filter(({ match }) => match === world.clock?.number));
  return () => boards ?? [];
}
