import type { Reply } from "../../net/api";
import { Fetched } from "../../net/fetched.svelte";
import { paced } from "../../search/paced.svelte";
import type { HostedWorld } from "../world/hosted-world.svelte";

type Progress = Reply<"/api/search/{world}/progress">;
export type Pupil = Progress["pupils"][number];

const REST_MS = 1000;
/** A newcomer is dealt a board a moment after the status has counted them. */
const POLL_MS = 4000;

/**
 * Gives how far each pupil is, or undefined in a browser without the host's key. Call it while a
 * component starts.
 */
export function followPupils({ host, world }: HostedWorld): () => Pupil[] | undefined {
  const news = paced(() => {
    const { status, clock, amendment } = world;
    const changing = [clock?.number, clock?.phase, status?.totals.words];
    return [...changing, amendment, status?.players, host.key].join("/");
  }, REST_MS);
  const reply = new Fetched(() => host.ask<Progress>("/progress"), {
    after: news,
    everyMs: POLL_MS,
  });
  return () => {
    if (host.refusal) return undefined;
    return reply.value && reply.value.match === world.clock?.number ? reply.value.pupils : [];
  };
}
