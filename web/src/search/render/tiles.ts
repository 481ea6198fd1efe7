import { bytesOf, type Slot } from "./levels";

/** With the screen's own canvas and the tiles under way, this stays within 128 MB. */
export const MAX_BYTES = 84e6;
/** This many jobs keep the painter busy, and rarely include a tile that is no longer wanted. */
const JOBS_AT_ONCE = 3;

export interface Tile extends Slot {
  /** This is null when the tile has nothing to show. */
  bitmap: ImageBitmap | null;
  stale: boolean;
}

/** Returns undefined if the data that the tile needs has not arrived. */
export type Paint = (slot: Slot) => Promise<ImageBitmap | null> | undefined;

/** Painted tiles in bounded memory, and the queue of those still to paint. */
export class Tiles {
  /** The tiles are in order of use, with the least recently wanted first. */
  private readonly held = new Map<string, Tile>();
  private readonly painting = new Map<string, Tile>();
  private wanted: Slot[] = [];
  private urgent = 0;
  private bytes = 0;
  private closed = false;

  constructor(
    private readonly paint: Paint,
    private readonly onpainted: (tile: Tile) => void,
    private readonly maxBytes = MAX_BYTES,
  ) {}

  get(name: string): Tile | undefined {
    return this.held.get(name);
  }

  all(): Tile[] {
    return [...this.held.values()];
  }

  /**
   * Replaces the queue. `spare` tiles are painted last, if memory allows, and are not kept current.
   */
  want(slots: Slot[], spare: Slot[]): void {
    let room = this.maxBytes;
    const distinct = new Map([...slots, ...spare].map((slot) => [slot.name, slot]));
    this.wanted = [...distinct.values()].filter((slot) => (room -= bytesOf(slot)) >= 0);
    this.urgent = slots.length;
    for (const { name } of this.wanted) {
      const tile = this.held.get(name);
      if (tile && this.held.delete(name)) this.held.set(name, tile);
    }
  }

  /** Marks tiles as out of date. They still show until they are painted again. */
  spoil(isSpoiled: (slot: Slot) => boolean): void {
    for (const tiles of [this.held, this.painting]) {
      for (const tile of tiles.values()) tile.stale ||= isSpoiled(tile);
    }
  }

  /** Starts on the queue, which then runs until it is done or must wait for data. */
  pump(): void {
    const urgent = this.wanted.slice(0, this.urgent);
    const isMissing = ({ name }: Slot) => !this.held.has(name);
    const queue = [
      ...urgent.filter(isMissing),
      ...urgent.filter(({ name }) => this.held.get(name)?.stale),
      ...this.wanted.slice(this.urgent).filter(isMissing),
    ];
    for (const slot of queue) {
      if (this.painting.size >= JOBS_AT_ONCE) return;
      if (!this.painting.has(slot.name)) void this.start(slot);
    }
  }

  close(): void {
    this.closed = true;
    this.wanted = [];
    for (const name of this.held.keys()) this.release(name);
  }

  private async start(slot: Slot): Promise<void> {
    const painted = this.paint(slot);
    if (!painted) return;
    const tile: Tile = { ...slot, bitmap: null, stale: false };
    this.painting.set(slot.name, tile);
    tile.bitmap = await painted;
    this.painting.delete(slot.name);
    if (this.closed) return tile.bitmap?.close();
    this.release(slot.name);
    this.held.set(slot.name, tile);
    this.bytes += bytesOf(slot);
    const wanted = new Set(this.wanted.map(({ name }) => name));
    for (const name of this.held.keys()) {
      if (this.bytes <= this.maxBytes) break;
      if (!wanted.has(name)) this.release(name);
    }
    this.onpainted(tile);
    this.pump();
  }

  private release(name: string): void {
    const tile = this.held.get(name);
    if (!tile) return;
    tile.bitmap?.close();
    this.bytes -= bytesOf(tile);
    this.held.delete(name);
  }
}
