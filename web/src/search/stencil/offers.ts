// Chooses the words that paint a stencil.

import { cellBox, type Cell } from "../box";
import type { Point } from "../map/view";
import { REACH } from "../paths";
import type { Entry } from "../play/dictionary";
import { fame, wordsFrom, type Hint, type HintSource } from "../play/hints";
import { cellOf, indexOf, inkAt, type Stencil } from "./stencil";

/** In a covering, an obscure word has a weight of 1. A gap has far less, and a known word more. */
const GAP_WEIGHT = 0.002;
const FAME_WEIGHT = 3;
const ROUNDS = 40;

interface Fit extends Entry {
  /** Its cells, as places in the stencil's rows. */
  cells: number[];
  isFree: boolean;
  /** How much of a good covering of its surroundings would use it, from 0 to 1. */
  share: number;
}

/**
 * Knows every word that suits a class and lies inside one colour of a stencil. Those depend only on
 * the letters, so they are found once, a little at a time, and an offer only has to weigh them.
 */
export class Offers {
  private readonly through: Fit[][];
  /** For each cell, how many free words pass through it. */
  private readonly choices: Uint16Array;
  private readonly unsearched: Set<number>;
  private readonly letters: string[] = [];
  private ground: Uint8Array;

  /** The `withheld` words are never offered. */
  constructor(
    readonly stencil: Stencil,
    private readonly source: Omit<HintSource, "isFree">,
    private readonly withheld: string[] = [],
  ) {
    const { inks } = stencil;
    this.through = Array.from(inks, () => []);
    this.choices = new Uint16Array(inks.length);
    this.ground = new Uint8Array(inks.length);
    this.unsearched = new Set([...inks.keys()].filter((n) => inks[n]));
  }

  /** Looks for more words for as long as it may. Returns whether all are now known. */
  search(mayGoOn: () => boolean): boolean {
    for (const start of this.unsearched) {
      if (!mayGoOn()) return false;
      this.searchFrom(start);
    }
    return true;
  }

  /** Takes the ink that each cell of the stencil's box shows, or 0 where it is free. */
  setGround(ground: Uint8Array): void {
    const before = this.ground;
    this.ground = ground;
    for (let n = 0; n < ground.length; n++)
      if (ground[n] !== before[n]) for (const fit of this.through[n]!) this.count(fit);
  }

  /** The free words through a cell, with the one that leaves the fewest gaps first. */
  at(cell: Cell): Hint[] {
    const { stencil } = this;
    const ink = inkAt(stencil, cell);
    if (!ink) return [];
    const around: number[] = [];
    for (let dy = -REACH; dy <= REACH; dy++) {
      for (let dx = Math.abs(dy) - REACH; dx <= REACH - Math.abs(dy); dx++) {
        const n = indexOf(stencil, [cell[0] + dx, cell[1] + dy]);
        if (stencil.inks[n] === ink) around.push(n);
      }
    }
    for (const start of around) if (this.unsearched.has(start)) this.searchFrom(start);
    this.weigh(around);
    return this.through[indexOf(stencil, cell)]!.filter((fit) => fit.isFree)
      .sort((a, b) => b.share - a.share)
      .map((fit) => ({ ...fit, trace: fit.cells.map((n) => cellOf(stencil, n)) }));
  }

  /** The nearest cell that a known word can still paint. */
  nearest({ x, y }: Point): Cell | undefined {
    const { stencil, choices } = this;
    const [left, top] = [stencil.x + 0.5 - x, stencil.y + 0.5 - y];
    let [best, least] = [-1, Infinity];
    for (let n = 0; n < choices.length; n++) {
      if (!choices[n]) continue;
      const away = (left + (n % stencil.width)) ** 2 + (top + Math.floor(n / stencil.width)) ** 2;
      if (away < least) [best, least] = [n, away];
    }
    return best < 0 ? undefined : cellOf(stencil, best);
  }

  private searchFrom(start: number): void {
    const { stencil, letters } = this;
    const { grid, dictionary } = this.source;
    this.unsearched.delete(start);
    const found = wordsFrom(cellBox(cellOf(stencil, start)), {
      dictionary,
      // The search asks for one letter at a time, and for each many times.
      grid: { spell: (cells) => (letters[indexOf(stencil, cells[0]!)] ??= grid.spell(cells)) },
      isFree: (cell) => inkAt(stencil, cell) === stencil.inks[start],
    });
    for (const { word, common, known, suitable, trace } of found) {
      if (this.withheld.includes(word)) continue;
      const cells = trace.map((cell) => indexOf(stencil, cell));
      const fit = { word, common, known, suitable, cells, isFree: false, share: 0 };
      for (const n of cells) this.through[n]!.push(fit);
      this.count(fit);
    }
  }

  private count(fit: Fit): void {
    if (fit.isFree === fit.cells.every((n) => !this.ground[n])) return;
    fit.isFree = !fit.isFree;
    for (const n of fit.cells) this.choices[n]! += fit.isFree ? 1 : -1;
  }

  /**
   * Estimates each word's share in the ways to cover some cells, where a way with fewer gaps counts
   * for more. Every cell has one unit to divide between its words and being a gap. Scaling those to
   * fit, cell after cell, soon favours the words that cover what no other word can.
   */
  private weigh(cells: number[]): void {
    const rivals = cells.map((n) => this.through[n]!.filter((fit) => fit.isFree));
    for (const fits of rivals) for (const fit of fits) fit.share = FAME_WEIGHT ** fame(fit);
    const gaps = cells.map(() => GAP_WEIGHT);
    for (let round = 0; round < ROUNDS; round++) {
      rivals.forEach((fits, n) => {
        let total = gaps[n]!;
        for (const fit of fits) total += fit.share;
        for (const fit of fits) fit.share /= total;
        gaps[n]! /= total;
      });
    }
  }
}
