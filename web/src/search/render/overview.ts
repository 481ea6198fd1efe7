// Colours an overview tile. A byte's low 4 bits are an ink, and its high 4 the density.

import { clamp, type Box } from "../box";
import { OVERVIEW_PX, type Slot } from "./levels";
import { farColour, mix, ON_RIBBON, over, pixel, rgb, type Palette } from "./palette";

/** Bytes below this are of the lowest density. */
const SPARSE = 32;

/** The pixel for each byte. Colours are a shade deeper than ribbons, to show on pale paper. */
export function overviewColours({ paper }: Palette): Uint32Array {
  const ground = paper ? pixel(rgb(paper)) : 0;
  return new Uint32Array(256).map((_, byte) => {
    const colour = mix(farColour(byte & 15 || 1, paper), ON_RIBBON, 0.1);
    return byte ? over(ground, rgb(colour), 0.78 + (byte >> 4) / 70) : ground;
  });
}

/** Whether a tile's bytes show a word within a box of cells. */
export function hasWordsIn(box: Box, slot: Slot, bytes: Uint8Array): boolean {
  const at = (cells: number) => clamp(Math.round(cells * slot.px), 0, OVERVIEW_PX);
  const [left, right] = [at(box.x - slot.x), at(box.x + box.width - slot.x)];
  const [top, bottom] = [at(box.y - slot.y), at(box.y + box.height - slot.y)];
  for (let y = top; y < bottom && bytes.length; y++)
    for (let x = left; x < right; x++) if (bytes[y * OVERVIEW_PX + x]) return true;
  return false;
}

/** A lone word also colours the empty pixels beside it, so that it shows from any distance. */
export function colourOverview(bytes: Uint8Array, colours: Uint32Array, out: Uint32Array): void {
  for (let n = 0; n < out.length; n++) out[n] = colours[bytes[n]!]!;
  for (let n = 0; n < out.length; n++) {
    const byte = bytes[n]!;
    if (!byte || byte >= SPARSE) continue;
    const column = n % OVERVIEW_PX;
    const beside = [
      column ? n - 1 : n,
      column < OVERVIEW_PX - 1 ? n + 1 : n,
      n - OVERVIEW_PX,
      n + OVERVIEW_PX,
    ];
    for (const other of beside) if (bytes[other] === 0) out[other] = colours[byte]!;
  }
}
