import { Grid, type GridSpec } from "../grid";
import { pathAt } from "../paths";
import { BASELINE, FONT_SIZE, loadFont, useFont } from "./lettering";
import { MAX_TILE_CELLS, OVERVIEW_PX } from "./levels";
import { colourOverview, overviewColours } from "./overview";
import { onInk, type Palette } from "./palette";
import { inkOfPiece, layPieces } from "./pieces";
import { drawRibbon } from "./ribbons";
import { Stamps } from "./stamps";
import { surface, takeBitmap, type Context } from "./surface";

/** Up to this size a tile is copied from stamps. Above it they would cost more than they save. */
const MAX_STAMP_PX = 24;
/** Up to this many CSS pixels to a cell, the ribbons of one ink merge into solid paint. */
const MAX_MERGED = 12;
const SIZES_KEPT = 4;

export interface Setup {
  spec: GridSpec;
  /** What is drawn for each letter of the alphabet. */
  capitals: string[];
  palette: Palette;
}

/** A square of `side` cells at `px` each, with the paths near it as x, y, inked shape... */
export interface LetterJob {
  x: number;
  y: number;
  side: number;
  px: number;
  paths: Int32Array;
  /** Device pixels to a CSS pixel, if not 1. */
  ratio?: number;
}

export type Job = LetterJob | { overview: Uint8Array };

/** Turns jobs into bitmaps, in a worker or on the page. It keeps nothing of the world's claims. */
export class Painter {
  private readonly grid: Grid;
  private readonly capitals: string[];
  private readonly palette: Palette;
  private readonly stamps = new Map<number, Stamps>();
  private readonly letters = new Uint8Array(MAX_TILE_CELLS ** 2);
  private readonly pieces = new Uint16Array(MAX_TILE_CELLS ** 2);
  private readonly overviewColours: Uint32Array;
  private font?: Promise<void>;
  private context?: Context;
  private image?: ImageData;

  constructor({ spec, capitals, palette }: Setup) {
    this.capitals = capitals;
    this.grid = new Grid(spec);
    this.palette = palette;
    this.overviewColours = overviewColours(palette);
  }

  async paint(job: Job): Promise<ImageBitmap> {
    if ("overview" in job) {
      return this.fromPixels(OVERVIEW_PX, (out) =>
        colourOverview(job.overview, this.overviewColours, out),
      );
    }
    await (this.font ??= loadFont());
    const { x, y, side, px, paths, ratio = 1 } = job;
    this.grid.fill(x, y, side, side, this.letters);
    const merged = px <= Math.min(MAX_STAMP_PX, MAX_MERGED * ratio);
    const inside = layPieces(paths, side, this.pieces, merged);
    if (px > MAX_STAMP_PX) return this.draw(job, inside);
    const stamps = this.stampsOf(px);
    return this.fromPixels(side * px, (out) => stamps.print(this.letters, this.pieces, side, out));
  }

  private draw({ side, px, paths }: LetterJob, inside: number[]): Promise<ImageBitmap> {
    const { palette, letters, pieces } = this;
    const context = this.blank(side * px);
    context.fillStyle = palette.paper ?? "transparent";
    context.fillRect(0, 0, side * px, side * px);
    for (const at of inside) {
      drawRibbon(context, pathAt(paths[at]!, paths[at + 1]!, paths[at + 2]!), px);
    }
    useFont(context, FONT_SIZE * px);
    const colours = Array.from(pieces.subarray(0, side * side), (piece) =>
      piece ? onInk(inkOfPiece(piece)) : palette.ink,
    );
    for (const colour of new Set(colours)) {
      context.fillStyle = colour;
      for (let cell = 0; cell < side * side; cell++) {
        if (colours[cell] !== colour) continue;
        const x = ((cell % side) + 0.5) * px;
        const y = (Math.floor(cell / side) + BASELINE) * px;
        context.fillText(this.capitals[letters[cell]!]!, x, y);
      }
    }
    return takeBitmap(context);
  }

  private fromPixels(size: number, fill: (out: Uint32Array) => void): Promise<ImageBitmap> {
    if (this.image?.width !== size) this.image = new ImageData(size, size);
    fill(new Uint32Array(this.image.data.buffer));
    const context = this.blank(size);
    context.putImageData(this.image, 0, 0);
    return takeBitmap(context);
  }

  private blank(size: number): Context {
    if (this.context?.canvas.width !== size) {
      // The canvas is not opaque, or Chromium would give its text coloured fringes and stretch it
      // more slowly.
      this.context = surface(size, size);
    }
    return this.context;
  }

  private stampsOf(px: number): Stamps {
    const stamps = this.stamps.get(px) ?? new Stamps(this.capitals, px, this.palette);
    this.stamps.delete(px);
    this.stamps.set(px, stamps);
    if (this.stamps.size > SIZES_KEPT) this.stamps.delete(this.stamps.keys().next().value!);
    return stamps;
  }
}
