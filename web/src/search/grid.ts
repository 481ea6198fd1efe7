// The letter in each cell of a world. Mirrors crowdwords/search/grid.py.
// This function is a storage format: tests/vectors/grid.json pins it.

import type { Reply } from "../net/api";

/** Everything that decides a world's letters. It is `grid` in the world's description. */
export type GridSpec = Reply<"/api/search/{world}">["grid"];

/** Shifting a hash by this leaves the ten bits that choose among 1,024 weighted letters. */
const LETTER_SHIFT = 22;

/** Letters are numbers here: their places in the alphabet. Coordinates are signed 32-bit integers. */
export class Grid {
  private readonly letters: Uint8Array;
  /** For each of a square's eight symmetries, the trail's cells as x, y, x, y... */
  private readonly trails: Uint8Array[];
  private readonly scratch = new Uint8Array(1);

  constructor(readonly spec: GridSpec) {
    this.letters = Uint8Array.from(spec.weights.flatMap((n, letter) => Array(n).fill(letter)));
    this.trails = Array.from({ length: 8 }, (_, symmetry) => layTrail(spec, symmetry));
  }

  letterAt(x: number, y: number): number {
    return this.fill(x, y, 1, 1, this.scratch)[0]!;
  }

  /** The lower-case text along some cells. */
  spell(cells: Iterable<readonly [x: number, y: number]>): string {
    return Array.from(cells, ([x, y]) => this.spec.alphabet[this.letterAt(x, y)]).join("");
  }

  /** Writes a rectangle's letters into `out`, row by row, and returns it. */
  fill(
    left: number,
    top: number,
    width: number,
    height: number,
    out: Uint8Array = new Uint8Array(width * height),
  ): Uint8Array {
    const { letters } = this;
    const { seed, block, alphabet } = this.spec;
    // Half of a cell's hash depends only on its column, so the first row of states is shared.
    if (columns.length < width) columns = new Int32Array(width);
    const states = columns;
    for (let i = 0; i < width; i++) states[i] = absorb(seed, scramble(left + i));
    for (let j = 0, at = 0; j < height; j++) {
      const yHash = scramble(top + j);
      for (let i = 0; i < width; i++) {
        out[at++] = letters[finish(absorb(states[i]!, yHash)) >>> LETTER_SHIFT]!;
      }
    }
    for (let by = Math.floor(top / block); by * block < top + height; by++) {
      for (let bx = Math.floor(left / block); bx * block < left + width; bx++) {
        const word = this.wordIn(bx, by);
        if (word === undefined) continue;
        const layout = hashCell(bx, by, seed + 2);
        const trail = this.trails[layout & 7]!;
        const first = (layout >>> 3) % (block * block - word.length + 1);
        for (let n = 0; n < word.length; n++) {
          const i = bx * block - left + trail[2 * (first + n)]!;
          const j = by * block - top + trail[2 * (first + n) + 1]!;
          if (i >= 0 && i < width && j >= 0 && j < height) {
            out[j * width + i] = alphabet.indexOf(word[n]!);
          }
        }
      }
    }
    return out;
  }

  private wordIn(bx: number, by: number): string | undefined {
    const { seed, words, density, gathered } = this.spec;
    if (gathered) {
      const number = nearness(bx, by);
      if (number < words.length) return words[number];
    }
    const choice = hashCell(bx, by, seed + 1);
    return (choice & 255) < density ? words[(choice >>> 8) % words.length] : undefined;
  }
}

let columns = new Int32Array(256);

/** Numbers the blocks from 0, in square rings around the origin. */
function nearness(bx: number, by: number): number {
  const u = bx < 0 ? ~bx : bx;
  const v = by < 0 ? ~by : by;
  const inQuadrant = u < v ? v * v + 2 * u + 1 : u * u + 2 * v;
  return 4 * inQuadrant + (bx < 0 ? 1 : 0) + (by < 0 ? 2 : 0);
}

function layTrail({ trail, block }: GridSpec, symmetry: number): Uint8Array {
  const cells: number[] = [];
  for (let n = 0, x = 0, y = 0; n <= trail.length; n++) {
    const u = symmetry & 1 ? block - 1 - x : x;
    const v = symmetry & 2 ? block - 1 - y : y;
    cells.push(...(symmetry & 4 ? [v, u] : [u, v]));
    x += Number(trail[n] === "r") - Number(trail[n] === "l");
    y += Number(trail[n] === "d") - Number(trail[n] === "u");
  }
  return Uint8Array.from(cells);
}

// MurmurHash3 (x86, 32 bits) of two integers, split into its stages so that `fill` can share them.

function hashCell(x: number, y: number, seed: number): number {
  return finish(absorb(absorb(seed, scramble(x)), scramble(y)));
}

function scramble(value: number): number {
  const k = Math.imul(value, 0xcc9e2d51);
  return Math.imul((k << 15) | (k >>> 17), 0x1b873593);
}

function absorb(state: number, scrambled: number): number {
  const h = state ^ scrambled;
  return (Math.imul((h << 13) | (h >>> 19), 5) + 0xe6546b64) | 0;
}

function finish(state: number): number {
  let h = state ^ 8;
  h = Math.imul(h ^ (h >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return h ^ (h >>> 16);
}
