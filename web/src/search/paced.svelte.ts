import { untrack } from "svelte";

/**
 * Follows a value at once, but no more often than every `ms`, so that a busy world does not set
 * every page fetching all the time. Call it while a component starts.
 */
export function paced<T>(read: () => T, ms: number | (() => number)): () => T {
  let shown = $state.raw(untrack(read));
  let resting = $state(false);
  $effect(() => {
    if (resting || read() === shown) return;
    [shown, resting] = [read(), true];
    setTimeout(() => (resting = false), typeof ms === "number" ? ms : untrack(ms));
  });
  return () => shown;
}
