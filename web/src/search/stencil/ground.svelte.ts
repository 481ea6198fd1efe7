import { overlaps, type Box } from "../box";
import { succeeded, type Claim } from "../play/claim-queue.svelte";
import type { Play } from "../play/play.svelte";
import { chunksReaching } from "../world/chunks";

/** A claim's outcome comes before its chunk changes. Its cells count as taken for this long. */
const SETTLING_MS = 1500;

/**
 * Follows the ink that each cell of a box shows, which is 0 where it is free. The box's words are
 * kept current even while it is out of view. Call it inside an effect.
 */
export function followGround(play: Play, box: () => Box | undefined): () => Uint8Array {
  const { chunks, subscriptions } = play.world;
  let changes = $state(0);
  let won = $state.raw<Claim[]>([]);

  $effect(() => {
    const area = box();
    if (!area) return;
    return chunks.changed.on((changed) => overlaps(changed, area) && changes++);
  });
  $effect(() => {
    const area = box();
    subscriptions.keep(area ? chunksReaching(area) : []);
  });
  $effect(() => () => subscriptions.keep([]));
  $effect(() =>
    play.claimQueue.settled.on(({ claim, outcome }) => {
      if (!succeeded(outcome)) return;
      won = [...won, claim];
      setTimeout(() => (won = won.slice(1)), SETTLING_MS);
    }),
  );

  const ground = $derived.by(() => {
    const area = box();
    void changes;
    return area ? chunks.inksIn(area, [...play.claimQueue.waiting, ...won]) : new Uint8Array();
  });
  return () => ground;
}
