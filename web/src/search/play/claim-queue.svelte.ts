import { stored, type Stored } from "../../net/stored";
import { claim, type Outcome, type Result } from "../messages";
import type { Path } from "../paths";
import { Signal } from "../signal";
import type { World } from "../world/world.svelte";

const RETRY_MS = 1000;
/** A claim that a live connection leaves unanswered for this long is sent again. */
const UNANSWERED_MS = 3000;
const RETRIED: Result[] = ["too_fast", "unavailable"];

export interface Claim extends Path {
  /** The claim id is kept across retries and reloads, so that the claim counts once. */
  id: number;
  word: string;
  /** A hinted word earns nothing. */
  hinted?: boolean;
  /** True if the claim had to wait for a connection. */
  offline?: boolean;
  /** True once the claim has been sent, after which the server may have counted it. */
  sent?: boolean;
}

export interface Settled {
  claim: Claim;
  outcome: Outcome;
}

export const succeeded = ({ result }: Outcome): boolean =>
  result === "claimed" || result === "held";

/** Holds the claims that the server has not answered. They are stored, and sent one at a time. */
export class ClaimQueue {
  waiting: Claim[];
  /** What became of the claims that had to wait, stored until the player dismisses them. */
  results: Settled[];
  readonly settled = new Signal<Settled>();
  private readonly saved: Stored<Claim[]>;
  private readonly savedResults: Stored<Settled[]>;
  private sent?: Claim;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(private readonly world: Pick<World, "id" | "connection" | "outcomes" | "send">) {
    this.saved = stored(`search.${world.id}.outbox`, []);
    this.waiting = $state.raw(this.saved.get());
    this.saved.watch(() => (this.waiting = this.saved.get()));
    this.savedResults = stored(`search.${world.id}.results`, []);
    this.results = $state.raw(this.savedResults.get());
    this.savedResults.watch(() => (this.results = this.savedResults.get()));
    world.outcomes.on((outcome) => this.settle(outcome));
  }

  add(path: Path & Pick<Claim, "hinted">, word: string): void {
    const id = crypto.getRandomValues(new Uint32Array(1))[0] || 1;
    this.save([...this.saved.get(), { ...path, id, word }]);
    this.sendNext();
  }

  remove({ id }: Claim): void {
    this.save(this.saved.get().filter((other) => other.id !== id));
  }

  dismissResults(): void {
    this.savedResults.set((this.results = []));
  }

  /** Sends the waiting claims again. Call it for each new connection. */
  reconnected(): void {
    this.save(this.saved.get().map((claim) => ({ ...claim, offline: true })));
    this.resend();
  }

  private resend(): void {
    clearTimeout(this.retry);
    this.sent = undefined;
    this.sendNext();
  }

  private resendAfter(ms: number): void {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.resend(), ms);
  }

  private sendNext(): void {
    const [next, ...rest] = this.saved.get();
    if (!next || this.sent || this.world.connection !== "online") return;
    if (!this.world.send(claim(next.id, next), { awaitsAnswer: true })) return;
    this.sent = next;
    this.resendAfter(UNANSWERED_MS);
    this.save([{ ...next, sent: true }, ...rest]);
  }

  private settle(outcome: Outcome): void {
    const { sent } = this;
    if (sent?.id !== outcome.id) return;
    if (RETRIED.includes(outcome.result)) return this.resendAfter(RETRY_MS);
    const settled = { claim: sent, outcome };
    // Every tab sends the same stored claims, and the first to hear an outcome records it.
    const isNews = this.saved.get().some(({ id }) => id === sent.id);
    if (sent.offline && isNews) {
      const others = this.savedResults.get().filter(({ claim }) => claim.id !== sent.id);
      this.savedResults.set((this.results = [...others, settled]));
    }
    this.remove(sent);
    this.settled.emit(settled);
    this.resend();
  }

  private save(claims: Claim[]): void {
    this.saved.set((this.waiting = claims));
  }
}
