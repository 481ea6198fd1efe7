import { boxAround, cellBox, sameCell, squaresOver, widen, type Box, type Cell } from "../box";
import type { Changes, Paths } from "../messages";
import { cellsOf, pathAt, REACH, shownInk, type Path } from "../paths";
import { Signal } from "../signal";

export const CHUNK = 128;

export interface Chunk extends Paths {
  cx: number;
  cy: number;
  version: number;
  /** A page that knew no inks saved its copies without this, and without their inks. */
  knowsInks?: true;
}

export const chunkKey = (cx: number, cy: number): string => `${cx},${cy}`;

/** The chunks whose paths can have a cell in a box, centre first. */
export const chunksReaching = (box: Box): Cell[] => squaresOver(widen(box, REACH), CHUNK);

const pathIn = ({ cx, cy }: Chunk, cell: number, shape: number): Path =>
  pathAt(cx * CHUNK + (cell % CHUNK), cy * CHUNK + Math.floor(cell / CHUNK), shape);

/** The claims that this page holds, chunk by chunk. */
export class Chunks {
  /** Emits a box in which some cells have changed. */
  readonly changed = new Signal<Box>();
  /** Emits each word that is claimed while its chunk is being watched. */
  readonly added = new Signal<Path>();
  private readonly held = new Map<string, Chunk>();

  get(key: string): Chunk | undefined {
    return this.held.get(key);
  }

  /** Lists the chunks with the oldest first. */
  keys(): string[] {
    return [...this.held.keys()];
  }

  put(chunk: Chunk): void {
    const key = chunkKey(chunk.cx, chunk.cy);
    this.drop(key);
    this.held.set(key, chunk);
    this.announce(chunk);
  }

  drop(key: string): void {
    const chunk = this.held.get(key);
    this.held.delete(key);
    if (chunk) this.announce(chunk);
  }

  /** Applies changes, and returns false if they do not follow from the version held. */
  apply({ cx, cy, version, removed, added }: Changes): boolean {
    const chunk = this.held.get(chunkKey(cx, cy));
    if (!chunk || version > chunk.version + 1) return false;
    if (version <= chunk.version) return true;
    const leaving = new Set(removed);
    const gone: Path[] = [];
    // A cell and its shape fit one float, which then sorts by cell.
    const entries = added.map(([cell, shape]) => cell * 2 ** 32 + shape);
    chunk.cells.forEach((cell, n) => {
      if (leaving.has(cell)) gone.push(pathIn(chunk, cell, chunk.shapes[n]!));
      else entries.push(cell * 2 ** 32 + chunk.shapes[n]!);
    });
    const sorted = new Float64Array(entries).sort();
    chunk.cells = new Uint16Array(sorted.map((entry) => entry / 2 ** 32));
    chunk.shapes = new Uint32Array(sorted);
    chunk.version = version;
    const come = added.map(([cell, shape]) => pathIn(chunk, cell, shape));
    for (const path of [...gone, ...come]) this.changed.emit(boxAround(cellsOf(path)));
    for (const path of come) this.added.emit(path);
    return true;
  }

  /** The paths that start within reach of a box, as x, y, inked shape..., from its corner. */
  near(box: Box): Int32Array<ArrayBuffer> {
    const chunks = chunksReaching(box).flatMap((at) => this.held.get(chunkKey(...at)) ?? []);
    const found = new Int32Array(3 * chunks.reduce((sum, { cells }) => sum + cells.length, 0));
    const right = box.width + REACH;
    const bottom = box.height + REACH;
    let size = 0;
    for (const { cx, cy, cells, shapes } of chunks) {
      const left = (cx * CHUNK - box.x) | 0;
      const top = (cy * CHUNK - box.y) | 0;
      for (let n = 0; n < cells.length; n++) {
        const x = left + (cells[n]! & 127);
        const y = top + (cells[n]! >> 7);
        if (x < -REACH || y < -REACH || x >= right || y >= bottom) continue;
        found[size++] = x;
        found[size++] = y;
        found[size++] = shapes[n]!;
      }
    }
    return found.slice(0, size);
  }

  /** The same paths, one by one and in the world's coordinates. */
  pathsNear(box: Box): Path[] {
    const found = this.near(box);
    return Array.from({ length: found.length / 3 }, (_, n) =>
      pathAt(box.x + found[3 * n]!, box.y + found[3 * n + 1]!, found[3 * n + 2]!),
    );
  }

  /** The ink that each cell of a box shows, row by row, or 0 if it is free. `also` are laid on top. */
  inksIn(box: Box, also: Path[] = []): Uint8Array {
    const inks = new Uint8Array(box.width * box.height);
    for (const path of [...this.pathsNear(box), ...also]) {
      for (const cell of cellsOf(path)) {
        const [x, y] = [cell[0] - box.x, cell[1] - box.y];
        if (x >= 0 && x < box.width && y >= 0 && y < box.height)
          inks[y * box.width + x] = shownInk(path);
      }
    }
    return inks;
  }

  /** The claim that covers a cell. */
  at(cell: Cell): Path | undefined {
    return this.pathsNear(cellBox(cell)).find((path) =>
      cellsOf(path).some((other) => sameCell(other, cell)),
    );
  }

  private announce({ cx, cy, cells }: Chunk): void {
    const box = { x: cx * CHUNK, y: cy * CHUNK, width: CHUNK, height: CHUNK };
    if (cells.length) this.changed.emit(widen(box, REACH));
  }
}
