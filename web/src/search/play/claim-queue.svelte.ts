import { stored, type Stored } from "../../net/stored";
import { claim, type Outcome, type Result } from "../messages";
import type { Path } from "../paths";
import { Signal } from "../signal";
import type { World } from "../world/world.svelte";

const RETRY_MS = 1000;
const RETRIED: Result[] = ["too_fast", "unavailable"];

export interface Claim extends Path {
  /** The claim id is kept across retries and reloads, so that the claim counts once. */
  id: number;
  word: string;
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
  readonly settled = new Signal<Settled>();
  private readonly saved: Stored<Claim[]>;
  /** Every tab sends the same stored claims, and the first to hear an outcome tells the others. */
  private readonly tabs: BroadcastChannel;
  private readonly told: number[] = [];
  private sent?: Claim;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(private readonly world: Pick<World, "id" | "connection" | "outcomes" | "send">) {
    this.saved = stored(`search.${world.id}.outbox`, []);
    this.waiting = $state.raw(this.saved.get());
    this.saved.watch(() => (this.waiting = this.saved.get()));
    this.tabs = new BroadcastChannel(`crowdwords.search.${world.id}.outcomes`);
    this.tabs.onmessage = ({ data }) => this.tell(data);
    world.outcomes.on((outcome) => this.settle(outcome));
  }

  add(path: Path, word: string): void {
    const id = crypto.getRandomValues(new Uint32Array(1))[0] || 1;
    this.save([...this.saved.get(), { ...path, id, word }]);
    this.sendNext();
  }

  remove({ id }: Claim): void {
    this.save(this.saved.get().filter((other) => other.id !== id));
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

  private sendNext(): void {
    const [next, ...rest] = this.saved.get();
    if (!next || this.sent || this.world.connection !== "online") return;
    if (!this.world.send(claim(next.id, next))) return;
    this.sent = next;
    this.save([{ ...next, sent: true }, ...rest]);
  }

  private settle(outcome: Outcome): void {
    const { sent } = this;
    if (sent?.id !== outcome.id) return;
    if (RETRIED.includes(outcome.result)) {
      this.retry = setTimeout(() => this.resend(), RETRY_MS);
      return;
    }
    this.remove(sent);
    if (sent.offline) this.tabs.postMessage({ claim: sent, outcome });
    this.tell({ claim: sent, outcome });
    this.resend();
  }

  private tell(settled: Settled): void {
    if (this.told.includes(settled.claim.id)) return;
    this.told.push(settled.claim.id);
    this.settled.emit(settled);
  }

  private save(claims: Claim[]): void {
    this.saved.set((this.waiting = claims));
  }
}
