import { glyphMasks } from "./lettering";
import { farColour, INK_COUNT, onInk, over, rgb, type Palette } from "./palette";
import { inkOfPiece, pathLeaving, PIECES_PER_INK } from "./pieces";
import { drawRibbon } from "./ribbons";
import { pixelsOf, surface } from "./surface";

/** No alphabet has more. */
const LETTERS = 32;
const PIECES = PIECES_PER_INK * (INK_COUNT + 1);

/**
 * Finished pixels for each letter on each piece of ribbon, at one small size. A tile is then
 * plain copying, which is far quicker than a canvas call for each letter.
 */
export class Stamps {
  private readonly area: number;
  private readonly glyphs: Float32Array;
  /** By ink: its pieces without letters, one under another. */
  private readonly grounds: Uint32Array[] = [];
  /** Where each stamp is in `atlas`, or -1 until it is first needed. */
  private readonly offsets = new Int32Array(PIECES * LETTERS).fill(-1);
  private atlas: Uint32Array;
  private used = 0;

  constructor(
    capitals: string[],
    private readonly px: number,
    private readonly palette: Palette,
  ) {
    this.area = px * px;
    this.glyphs = glyphMasks(capitals, px);
    this.atlas = new Uint32Array(this.area * 8 * LETTERS);
  }

  /** Fills `out` with a square of `side` cells. */
  print(letters: Uint8Array, pieces: Uint16Array, side: number, out: Uint32Array): void {
    const { px, offsets } = this;
    const stampOffsets = new Int32Array(side);
    for (let y = 0, cell = 0, at = 0; y < side; y++) {
      for (let x = 0; x < side; x++, cell++) {
        const stamp = pieces[cell]! * LETTERS + letters[cell]!;
        const offset = offsets[stamp]!;
        stampOffsets[x] = offset < 0 ? this.cut(stamp) : offset;
      }
      for (let line = 0; line < px; line++, at += side * px) {
        copyLine(this.atlas, stampOffsets, line * px, px, out, at);
      }
    }
  }

  private cut(stamp: number): number {
    const { area, glyphs, px } = this;
    if (this.used === this.atlas.length) {
      const larger = new Uint32Array(2 * this.used);
      larger.set(this.atlas);
      this.atlas = larger;
    }
    const { atlas, used } = this;
    const piece = Math.floor(stamp / LETTERS);
    const ink = inkOfPiece(piece);
    const from = (piece % PIECES_PER_INK) * area;
    atlas.set((this.grounds[ink] ??= this.drawGrounds(ink)).subarray(from, from + area), used);
    // Letters too small to read fade, so that the ribbons stand out.
    const onPaint = from ? 0.1 + px / 12 : px / 60;
    const strength = Math.min(1, ink ? onPaint : 0.45 + px / 30);
    const colour = rgb(ink ? onInk(ink) : this.palette.ink);
    for (let n = 0, glyph = (stamp % LETTERS) * area; n < area; n++) {
      const cover = glyphs[glyph + n]!;
      if (cover) atlas[used + n] = over(atlas[used + n]!, colour, Math.min(1, cover) * strength);
    }
    this.used += area;
    return (this.offsets[stamp] = used);
  }

  private drawGrounds(ink: number): Uint32Array {
    const { px, palette } = this;
    const context = surface(px, px * PIECES_PER_INK);
    context.fillStyle = palette.paper ?? "transparent";
    context.fillRect(0, 0, px, px * PIECES_PER_INK);
    if (!ink) return pixelsOf(context);
    const colour = farColour(ink, palette.paper);
    context.fillStyle = colour;
    context.fillRect(0, 0, px, px);
    for (let piece = 1; piece < PIECES_PER_INK; piece++) {
      const path = pathLeaving(piece, 0, piece);
      if (!path) continue;
      context.save();
      context.beginPath();
      context.rect(0, piece * px, px, px);
      context.clip();
      drawRibbon(context, { ...path, ink }, px, colour);
      context.restore();
    }
    return pixelsOf(context);
  }
}

/** Copies one line of pixels from each stamp in `stampOffsets`. */
function copyLine(
  atlas: Uint32Array,
  stampOffsets: Int32Array,
  offset: number,
  px: number,
  out: Uint32Array,
  at: number,
): void {
  for (let x = 0; x < stampOffsets.length; x++) {
    let from = stampOffsets[x]! + offset;
    const end = from + px;
    for (; from + 4 <= end; from += 4, at += 4) {
      out[at] = atlas[from]!;
      out[at + 1] = atlas[from + 1]!;
      out[at + 2] = atlas[from + 2]!;
      out[at + 3] = atlas[from + 3]!;
    }
    while (from < end) out[at++] = atlas[from++]!;
  }
}
