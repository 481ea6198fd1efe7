const GAP_MS = 1000;
const MS_FOR_EACH_PLAYER = 3;
const LONGEST_SPREAD_MS = 30_000;

/** In a larger crowd, a player's phone does not follow the names and the teams. */
export const MOST_FOLLOWED = 100;

/**
 * Wraps a call that a whole crowd would otherwise make at one instant. It waits for a random time
 * that grows with `crowd`, and runs at most once a second. Those who ask meanwhile share its reply.
 */
export function paced<T>(load: () => Promise<T>, crowd: () => number): () => Promise<T> {
  let waiting: Promise<T> | undefined;
  let earliest = 0;

  async function run() {
    const spread = Math.min(crowd() * MS_FOR_EACH_PLAYER, LONGEST_SPREAD_MS);
    const wait = Math.max(0, earliest - performance.now()) + spread * Math.random();
    await new Promise((resolve) => setTimeout(resolve, wait));
    waiting = undefined;
    earliest = performance.now() + GAP_MS;
    return load();
  }

  return () => (waiting ??= run());
}
