import { untrack } from "svelte";
import { on } from "svelte/events";
import type { ApiError } from "./api";
import { link } from "./waking";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 10_000;

export interface Freshness {
  /** It is fetched again when this gives another value. */
  after?: () => unknown;
  everyMs?: number;
  /** Tabs that give the same name fetch again when one of them calls `changed`. */
  sharedAs?: string;
}

/** True if asking again would not help. */
export const isFinal = (error?: ApiError): boolean =>
  error !== undefined && error.status >= 400 && error.status < 500 && error.status !== 429;

/**
 * A reply that is kept current while the component that made it is shown. It is fetched again when
 * a socket reconnects or the tab wakes, and after a failure that may pass.
 */
export class Fetched<T> {
  /** The latest reply, which stays while the next is on its way, or fails. */
  value = $state.raw<T>();
  error = $state.raw<ApiError>();
  private asked = 0;
  private answered = 0;
  private failures = 0;
  private isShown = true;
  private tabs?: BroadcastChannel;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private load: () => Promise<T>,
    private freshness: Freshness = {},
  ) {
    const cause = $derived(freshness.after?.());
    $effect(() => {
      void cause;
      untrack(this.refresh);
    });
    $effect(() => {
      const stops = ["wake", "back"].map((type) => on(link, type, this.refresh));
      if (freshness.sharedAs) {
        this.tabs = new BroadcastChannel(freshness.sharedAs);
        this.tabs.onmessage = this.refresh;
      }
      return () => {
        stops.forEach((stop) => stop());
        this.tabs?.close();
        this.tabs = undefined;
        this.isShown = false;
        clearTimeout(this.timer);
      };
    });
  }

  /** Fetches again, here and in the tabs that share it. */
  changed = (): Promise<void> => {
    this.tabs?.postMessage(null);
    return this.refresh();
  };

  refresh = async (): Promise<void> => {
    clearTimeout(this.timer);
    const turn = ++this.asked;
    const { value, error } = await this.load().then(
      (value) => ({ value, error: undefined }),
      (error: ApiError) => ({ value: this.value, error }),
    );
    if (turn > this.answered) [this.answered, this.value, this.error] = [turn, value, error];
    if (turn !== this.asked || !this.isShown) return;
    this.failures = error ? this.failures + 1 : 0;
    const backoff = Math.min(FIRST_RETRY_MS * 2 ** this.failures, LONGEST_RETRY_MS);
    const wait = error
      ? !isFinal(error) && (backoff * (1 + Math.random())) / 2
      : this.freshness.everyMs;
    if (wait) this.timer = setTimeout(this.refresh, wait);
  };
}
