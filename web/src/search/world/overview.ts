import { request } from "../../net/api";
import { Signal } from "../signal";
import type { Copies } from "./copies";

const FETCHES_AT_ONCE = 6;
const MAX_HELD = 400;
/** A little longer than the server lets a tile be stale. */
const REFRESH_MS = 2200;

interface Held {
  /** Empty for a tile with no word. */
  bytes: Uint8Array;
  /** Null for a tile that is not known to be the server's. */
  tag: string | null;
}

/** The overview tiles, each named `level/tx/ty`. Those in view follow the world's changes. */
export class Overview {
  readonly changed = new Signal<string>();
  private readonly held = new Map<string, Held>();
  private readonly wanted = new Map<object, string[]>();
  private readonly asked = new Set<string>();
  private readonly fetching = new Set<string>();
  private timer?: ReturnType<typeof setTimeout>;
  private changedAgain = false;

  constructor(
    private readonly base: string,
    private readonly copies: Copies,
  ) {}

  get(name: string): Uint8Array | undefined {
    return this.held.get(name)?.bytes;
  }

  isFetched(name: string): boolean {
    return !!this.held.get(name)?.tag;
  }

  /** Replaces the list of tiles that one viewer wants, with the most urgent first. */
  want(viewer: object, names: string[]): void {
    this.wanted.set(viewer, names);
    this.pump();
  }

  /** The world has changed: fetches the tiles in view again, once the server has caught up. */
  refreshSoon(): void {
    this.changedAgain = this.timer !== undefined;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.refresh();
      if (this.changedAgain) this.refreshSoon();
    }, REFRESH_MS);
  }

  refresh(): void {
    // One round of fetches ends before the next starts, or a slow link would never get the outer
    // tiles.
    if (this.fetching.size) return this.refreshSoon();
    this.asked.clear();
    this.pump();
  }

  /** After an erasure: forgets the tiles out of view, and fetches the rest again. */
  distrust(): void {
    this.trim(0);
    // Their copies are gone, so they count as new even if the server's are the same.
    for (const tile of this.held.values()) tile.tag = null;
    this.refresh();
    this.refreshSoon();
  }

  private get inView(): string[] {
    return [...this.wanted.values()].flat();
  }

  private pump(): void {
    for (const name of this.inView) {
      if (this.fetching.size >= FETCHES_AT_ONCE) return;
      if (!this.asked.has(name)) void this.fetch(name);
    }
  }

  private async fetch(name: string): Promise<void> {
    this.asked.add(name);
    this.fetching.add(name);
    const fresh = await this.download(name).catch(() => undefined);
    const tile = fresh ?? this.held.get(name) ?? (await this.copies.load<Held>([name]))[0];
    const before = this.held.get(name);
    this.held.set(name, tile ?? { bytes: new Uint8Array(), tag: null });
    this.fetching.delete(name);
    const isNew = !before || before.tag !== tile?.tag;
    if (!fresh) this.refreshSoon();
    else if (isNew) this.copies.save(name, fresh);
    if (isNew) this.changed.emit(name);
    if (this.held.size > MAX_HELD) this.trim(MAX_HELD / 2);
    this.pump();
  }

  private async download(name: string): Promise<Held> {
    const response = await request(`${this.base}/overview/${name}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    return { bytes, tag: bytes.length ? response.headers.get("ETag") : "empty" };
  }

  /** Keeps the tiles in view, and the newest `spare` of the others. */
  private trim(spare: number): void {
    const inView = new Set(this.inView);
    const idle = [...this.held.keys()].filter((name) => !inView.has(name));
    for (const name of idle.slice(0, Math.max(0, idle.length - spare))) {
      this.held.delete(name);
      this.asked.delete(name);
      this.changed.emit(name);
    }
  }
}
