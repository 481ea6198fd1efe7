import type { Box, Cell } from "../box";
import { unwatch, watch, WATCHES_PER_MESSAGE, type ChunkEvent } from "../messages";
import { Signal } from "../signal";
import { CHUNK, chunkKey, chunksReaching, type Chunk, type Chunks } from "./chunks";

export const MAX_WATCHED = 256;
const MAX_HELD = 2 * MAX_WATCHED;
/** Every viewer asks about this many chunks after an erasure, so it is kept small. */
const MAX_DOUBTED = 64;
/** A server process that missed a change corrects its answer within this time. */
const CORRECTION_MS = 3000;
/** The server closes a socket that asks about more than 1,000 chunks a second for long. */
const MS_PER_CHUNK = 2.5;
const BURST_MS = 3000;
/** After this long without a chunk, the rest are not worth waiting for. */
const PATIENCE_MS = 300;

export interface ChunkCopies {
  load(keys: string[]): Promise<(Chunk | undefined)[]>;
  save(key: string, chunk: Chunk): void;
}

/** Keeps the chunks in view current: from this browser's copies first, then from the server. */
export class Subscriptions {
  /** Emits when `waiting` or `expects` may have changed. */
  readonly progressed = new Signal();
  private wanted = new Map<string, Cell>();
  /** Watched even while they are out of view. */
  private kept = new Map<string, Cell>();
  /** Watched, in view or not, until the server has said whether an erasure touched them. */
  private readonly doubted = new Map<string, Cell>();
  private readonly watched = new Map<string, Cell>();
  private readonly current = new Set<string>();
  /** Undefined until the first connection has opened or failed. */
  private live?: boolean;
  private syncing = false;
  private outdated = false;
  private paidUntil = 0;
  private trusting?: ReturnType<typeof setTimeout>;
  private patience?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly chunks: Chunks,
    private readonly copies: ChunkCopies,
    private readonly send: (frame: Uint8Array<ArrayBuffer>) => void,
  ) {}

  /** Whether some chunk in view has yet to arrive. */
  get waiting(): boolean {
    if (this.syncing || this.live === undefined) return true;
    return this.live && this.current.size < this.watched.size;
  }

  /** Whether the words that start in a cell's chunk are the server's present ones. */
  isCurrentAt([x, y]: Cell): boolean {
    return this.current.has(chunkKey(Math.floor(x / CHUNK), Math.floor(y / CHUNK)));
  }

  /** Whether a chunk that reaches a box should be here in a moment. */
  expects(box: Box): boolean {
    const isDue = (key: string) => this.wanted.has(key) && !this.current.has(key);
    if (this.patience === undefined || !this.waiting) return false;
    return chunksReaching(box).some((at) => isDue(chunkKey(...at)));
  }

  /** Takes the chunks with the most urgent first. Those past MAX_WATCHED are left out. */
  want(chunks: Cell[]): void {
    const distinct = new Map(chunks.map((at) => [chunkKey(...at), at]));
    const wanted = new Map([...distinct].slice(0, MAX_WATCHED));
    if (wanted.size === this.wanted.size && [...wanted.keys()].every((key) => this.wanted.has(key)))
      return;
    this.wanted = wanted;
    this.bePatient();
    void this.sync();
  }

  /** Keeps a few more chunks current, wherever the view is, in place of those given before. */
  keep(chunks: Cell[]): void {
    this.kept = new Map(chunks.map((at) => [chunkKey(...at), at]));
    void this.sync();
  }

  /** Starts watching over a new connection. */
  resume(): void {
    if (this.live) return;
    this.live = true;
    void this.sync();
    this.progressed.emit();
  }

  pause(): void {
    this.live = false;
    for (const key of this.doubted.keys()) if (!this.current.has(key)) this.chunks.drop(key);
    this.doubted.clear();
    this.watched.clear();
    this.current.clear();
    this.progressed.emit();
  }

  /**
   * After an erasure: saves the chunks in view afresh. The others would not hear of it, so it asks
   * about the newest that hold words, and drops the rest.
   */
  distrust(): void {
    let asked = 0;
    this.doubted.clear();
    for (const key of this.chunks.keys().reverse()) {
      const chunk = this.chunks.get(key)!;
      const isWorthAsking = !this.watched.has(key) && chunk.cells.length && asked++ < MAX_DOUBTED;
      if (this.current.has(key)) this.copies.save(key, chunk);
      if (this.watched.has(key) || isWorthAsking) this.doubted.set(key, [chunk.cx, chunk.cy]);
      else if (!this.wanted.has(key)) this.chunks.drop(key);
    }
    this.trustSoon();
    void this.sync();
  }

  receive(event: ChunkEvent): void {
    const { cx, cy } = event;
    const key = chunkKey(cx, cy);
    if (!this.watched.has(key)) return;
    if (event.type === "Snapshot") this.chunks.put({ ...event, knowsInks: true });
    else if (event.type === "Changes") {
      if (!this.chunks.apply(event)) {
        if (this.current.delete(key)) this.send(watch([[cx, cy, 0]]));
        return;
      }
    } else if (!this.chunks.get(key)) {
      this.chunks.put({ ...event, cells: new Uint16Array(), shapes: new Uint32Array() });
    }
    this.copies.save(key, this.chunks.get(key)!);
    if (this.current.has(key)) return;
    this.current.add(key);
    if (this.doubted.has(key)) this.trustSoon();
    this.bePatient();
    this.progressed.emit();
  }

  private trustSoon(): void {
    clearTimeout(this.trusting);
    this.trusting = setTimeout(() => {
      for (const key of this.current) this.doubted.delete(key);
      void this.sync();
    }, CORRECTION_MS);
  }

  private bePatient(): void {
    clearTimeout(this.patience);
    this.patience = setTimeout(() => {
      this.patience = undefined;
      this.progressed.emit();
    }, PATIENCE_MS);
  }

  private async sync(): Promise<void> {
    this.outdated = true;
    if (this.syncing) return;
    this.syncing = true;
    while (this.outdated) {
      this.outdated = false;
      const wanted = new Map([...this.wanted, ...this.kept, ...this.doubted].slice(0, MAX_WATCHED));
      const missing = [...wanted.keys()].filter((key) => !this.chunks.get(key));
      for (const copy of await this.copies.load(missing)) {
        if (!copy || this.chunks.get(chunkKey(copy.cx, copy.cy))) continue;
        // A copy that may lack inks is shown, but the server is asked for the whole chunk.
        this.chunks.put(copy.knowsInks ? copy : { ...copy, version: 0 });
      }
      if (this.live) this.watchOnly(wanted);
      const idle = this.chunks.keys().filter((key) => !wanted.has(key));
      for (const key of idle.slice(0, wanted.size - MAX_HELD)) this.chunks.drop(key);
      const debt = this.paidUntil - performance.now() - BURST_MS;
      if (debt > 0) await new Promise((resolve) => setTimeout(resolve, debt));
    }
    this.syncing = false;
    this.progressed.emit();
  }

  private watchOnly(wanted: Map<string, Cell>): void {
    const leaving = [...this.watched].filter(([key]) => !wanted.has(key));
    const coming = [...wanted].filter(([key]) => !this.watched.has(key));
    for (const [key] of leaving) {
      this.watched.delete(key);
      this.current.delete(key);
    }
    for (const [key, at] of coming) this.watched.set(key, at);
    this.ask(
      unwatch,
      leaving.map(([, at]) => at),
    );
    this.ask(
      watch,
      coming.map(([key, at]) => [...at, this.chunks.get(key)?.version ?? 0] as const),
    );
  }

  private ask<Item>(encode: (items: Item[]) => Uint8Array<ArrayBuffer>, items: Item[]): void {
    for (let n = 0; n < items.length; n += WATCHES_PER_MESSAGE) {
      const batch = items.slice(n, n + WATCHES_PER_MESSAGE);
      this.send(encode(batch));
      const cost = (batch.length + 1) * MS_PER_CHUNK;
      this.paidUntil = Math.max(this.paidUntil, performance.now()) + cost;
    }
  }
}
