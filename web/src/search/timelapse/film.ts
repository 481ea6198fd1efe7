// Makes a time-lapse's frames. The map's painter paints the scene twice, with no words and with
// all. A ribbon stays within its own cells, so a word appears by copying those from the second.

import { upper } from "../../ui/spoken.svelte";
import { clamp, overlaps, widen, type Box } from "../box";
import type { Grid } from "../grid";
import { DX, DY, pathAt, REACH, shownInk, stepAt, stepCount } from "../paths";
import { openPainter } from "../render/async-painter";
import { MAX_TILE_CELLS } from "../render/levels";
import { farColour, INK_COUNT, pixel, rgb, type Palette } from "../render/palette";
import { pixelsOf, surface } from "../render/surface";
import type { Words } from "./words";

/** A frame's longer side is about this many pixels. */
const SIDE_PX = 1280;
const MAX_CELL_PX = 96;
/** A scene this many cells across is a picture, in which the ribbons of one ink should merge. */
const PICTURE_CELLS = 36;
/** The painter merges them up to this size, on a screen of this ratio. */
const MERGED = { px: 24, ratio: 2 };
const TILE_PX = 512;
/** Where cells are smaller than a pixel, each is a dot of this size, so that lone words show. */
const DOT_PX = 2;

export interface Framing extends Box {
  /** Pixels along a cell: a whole number, or less than 1. */
  px: number;
}

export interface Stills {
  words: Words;
  framing: Framing;
  width: number;
  height: number;
  empty: Uint32Array;
  /** There is none where the cells are dots. */
  finished?: Uint32Array;
  /** Each ink's pixel, where the cells are dots. */
  dots?: number[];
}

/** How long it plays. */
export const secondsFor = (words: number): number => clamp(words / 4, 1, 10);

/** The part of the box that has words, with a margin. There must be at least one word. */
export function framingOf({ box, xs, ys, shapes }: Words): Framing {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  shapes.forEach((shape, n) =>
    walk(xs[n]!, ys[n]!, shape, (x, y) => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, y + 1);
    }),
  );
  const margin = 2 + Math.floor(Math.max(right - left, bottom - top) / 25);
  const [x, y] = [Math.max(left - margin, box.x), Math.max(top - margin, box.y)];
  const width = Math.min(right + margin, box.x + box.width) - x;
  const height = Math.min(bottom + margin, box.y + box.height) - y;
  const longest = Math.max(width, height);
  const exact = SIDE_PX / longest;
  const most = longest < PICTURE_CELLS ? MAX_CELL_PX : MERGED.px;
  return { x, y, width, height, px: exact < 0.8 ? exact : Math.min(Math.round(exact), most) };
}

/** Visits a path's cells without making arrays of them, as there can be a million. */
function walk(x: number, y: number, shape: number, visit: (x: number, y: number) => void): void {
  visit(x, y);
  for (let n = 0; n < stepCount(shape); n++)
    visit((x += DX[stepAt(shape, n)]!), (y += DY[stepAt(shape, n)]!));
}

/** The paths that start within reach of a tile, as a painter's job lists them. */
function pathsNear({ xs, ys, shapes }: Words, tile: Box): Int32Array {
  const reach = widen(tile, REACH);
  const found: number[] = [];
  shapes.forEach((shape, n) => {
    if (overlaps(reach, { x: xs[n]!, y: ys[n]!, width: 1, height: 1 }))
      found.push(xs[n]! - tile.x, ys[n]! - tile.y, shape);
  });
  return new Int32Array(found);
}

export async function paintStills(words: Words, grid: Grid, palette: Palette): Promise<Stills> {
  const framing = framingOf(words);
  const { px } = framing;
  const [width, height] = [Math.ceil(framing.width * px), Math.ceil(framing.height * px)];
  if (px < 1) {
    const empty = new Uint32Array(width * height).fill(pixel(rgb(palette.paper!)));
    const dots = Array.from({ length: INK_COUNT }, (_, n) =>
      pixel(rgb(farColour(n + 1, palette.paper))),
    );
    return { words, framing, width, height, empty, dots };
  }
  const { spec } = grid;
  const painter = openPainter({ spec, capitals: Array.from(spec.alphabet, upper), palette });
  const side = Math.min(MAX_TILE_CELLS, 2 ** Math.floor(Math.log2(TILE_PX / px)));
  async function paint(pathsOf: (tile: Box) => Int32Array): Promise<Uint32Array> {
    const context = surface(width, height);
    const tiles: Promise<void>[] = [];
    for (let j = 0; j < framing.height; j += side) {
      for (let i = 0; i < framing.width; i += side) {
        const [x, y] = [framing.x + i, framing.y + j];
        const paths = pathsOf({ x, y, width: side, height: side });
        tiles.push(
          painter.paint({ x, y, side, px, paths, ratio: MERGED.ratio }).then((bitmap) => {
            context.drawImage(bitmap, i * px, j * px);
            bitmap.close();
          }),
        );
      }
    }
    await Promise.all(tiles);
    return pixelsOf(context);
  }
  try {
    const [empty, finished] = await Promise.all([
      paint(() => new Int32Array()),
      paint((tile) => pathsNear(words, tile)),
    ]);
    return { words, framing, width, height, empty, finished };
  } finally {
    painter.close();
  }
}

/** One frame, which can be moved to any moment. Going forward draws only the words that are new. */
export class Film {
  readonly pixels: Uint32Array<ArrayBuffer>;
  private shown = 0;

  constructor(private readonly stills: Stills) {
    this.pixels = stills.empty.slice();
  }

  /** Makes `pixels` show the first `count` words. */
  seek(count: number): void {
    const { pixels } = this;
    const { words, framing, width, height, empty, finished, dots } = this.stills;
    const size = finished ? framing.px : DOT_PX;
    if (count < this.shown) {
      pixels.set(empty);
      this.shown = 0;
    }
    let dot = 0;
    const drawCell = (x: number, y: number) => {
      const left = Math.floor((x - framing.x) * framing.px);
      const top = Math.floor((y - framing.y) * framing.px);
      if (left < 0 || top < 0) return;
      const across = Math.min(size, width - left);
      for (let row = top; row < Math.min(top + size, height); row++) {
        for (let at = row * width + left, end = at + across; at < end; at++)
          pixels[at] = finished ? finished[at]! : dot;
      }
    };
    for (; this.shown < count; this.shown++) {
      const shape = words.shapes[this.shown]!;
      if (dots) dot = dots[shownInk(pathAt(0, 0, shape)) - 1]!;
      walk(words.xs[this.shown]!, words.ys[this.shown]!, shape, drawCell);
    }
  }
}
