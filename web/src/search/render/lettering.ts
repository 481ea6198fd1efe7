import fontUrl from "@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2?url";
import { pixelsOf, surface, type Context } from "./surface";

const FAMILY = "Letters";
/** These sizes are fractions of a cell. */
export const FONT_SIZE = 0.52;
export const BASELINE = 0.5 + 0.335 * FONT_SIZE;
export const FONT_WEIGHT = 640;
/** Smaller glyphs are drawn about this large and then averaged down, since hinting mangles them. */
const SAMPLED_PX = 32;

/** Loads the font, since a worker cannot see the page's. If that fails, a system font is used. */
export async function loadFont(): Promise<void> {
  const face = new FontFace(FAMILY, `url(${fontUrl})`, { weight: "200 800" });
  const { fonts } = (globalThis.document ?? globalThis) as { fonts: FontFaceSet };
  try {
    fonts.add(await face.load());
  } catch {
    // The next visit tries again.
  }
}

export function useFont(context: Context, size: number): void {
  context.font = `${FONT_WEIGHT} ${size}px ${FAMILY}, system-ui, sans-serif`;
  context.textAlign = "center";
}

/** How much of each pixel each letter covers, from 0 to 1: a square of `px` x `px` each. */
export function glyphMasks(capitals: string[], px: number): Float32Array {
  const samples = Math.ceil(SAMPLED_PX / px);
  const side = px * samples;
  // With few pixels to a cell, a letter needs more of them to stay legible.
  const size = FONT_SIZE * (1 + Math.min(0.5, Math.max(0, 18 - px) / 24));
  const context = surface(side, side * capitals.length);
  useFont(context, size * side);
  const baseline = 0.5 + ((BASELINE - 0.5) * size) / FONT_SIZE;
  capitals.forEach((letter, n) => context.fillText(letter, side / 2, (n + baseline) * side));
  const drawn = pixelsOf(context);
  const masks = new Float32Array(px * px * capitals.length);
  const weight = 1 / (255 * samples * samples);
  for (let y = 0, at = 0; at < drawn.length; y++) {
    const lineStart = Math.floor(y / samples) * px;
    for (let x = 0; x < side; x++) {
      masks[lineStart + Math.floor(x / samples)]! += (drawn[at++]! >>> 24) * weight;
    }
  }
  return masks;
}
