import { untrack } from "svelte";
import type { ApiError } from "./api";

const RETRY_MS = 3000;

export interface Freshness {
  /** It is fetched again when this gives another value. */
  after?: () => unknown;
  everyMs?: number;
}

/** True if asking again would not help. */
export const isFinal = (error?: ApiError): boolean =>
  error !== undefined && error.status >= 400 && error.status < 500 && error.status !== 429;

/** A reply that is kept current while the component that made it is shown. */
export class Fetched<T> {
  /** The latest reply, which stays while the next is on its way, or fails. */
  value = $state.raw<T>();
  error = $state.raw<ApiError>();
  private asked = 0;
  private answered = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private load: () => Promise<T>,
    private freshness: Freshness = {},
  ) {
    const cause = $derived(freshness.after?.());
    $effect(() => {
      void cause;
      untrack(this.refresh);
      return this.nextTurn;
    });
  }

  refresh = async (): Promise<void> => {
    const turn = this.nextTurn();
    const { value, error } = await this.load().then(
      (value) => ({ value, error: undefined }),
      (error: ApiError) => ({ value: this.value, error }),
    );
    if (turn > this.answered) [this.answered, this.value, this.error] = [turn, value, error];
    const wait = error ? !isFinal(error) && RETRY_MS : this.freshness.everyMs;
    if (wait && turn === this.asked) this.timer = setTimeout(this.refresh, wait);
  };

  private nextTurn = () => {
    clearTimeout(this.timer);
    return ++this.asked;
  };
}
