// Which tiles show a view. Tiles are squares whose side, in cells, is a power of two.

import { clamp, squaresOver, type Box } from "../box";
import { boxOf, type View } from "../map/view";
import { REACH } from "../paths";
import { CHUNK } from "../world/chunks";
import { MAX_WATCHED } from "../world/subscriptions";

export const OVERVIEW_PX = 256;
export const MAX_TILE_CELLS = 512;
const MAX_OVERVIEW_LEVEL = 23;
/** One screen's tiles are limited, so that the cache has room for those of other scales. */
const MAX_SCREEN_BYTES = 64e6;

export interface Level {
  /** Cells along a tile. */
  side: number;
  /** Bitmap pixels along a cell: a whole number for letters, and at most 1 for an overview. */
  px: number;
  overview: boolean;
}

/** The square that one tile covers. An overview tile has the same name as on the server. */
export interface Slot extends Box, Level {
  name: string;
}

export const bytesOf = ({ side, px }: Level): number => 4 * (side * px) ** 2;

/**
 * Whether a view is near enough for letters, and for one socket to watch all its chunks.
 * A zoom that is still `changing` passes over the smallest, which need twice the chunks.
 */
export function showsLetters({ width, height, scale }: View, changing: boolean): boolean {
  const chunks = (length: number) => Math.ceil((length / scale + 2 * REACH) / CHUNK) + 1;
  return scale >= (changing ? Math.SQRT2 : 1) && chunks(width) * chunks(height) <= MAX_WATCHED;
}

/** The level is coarser while the zoom is `changing`, so that fewer tiles are fetched. */
export function overviewLevel(scale: number, changing = false): Level {
  const level = clamp(Math.ceil(Number(changing) - Math.log2(scale) - 0.25), 0, MAX_OVERVIEW_LEVEL);
  return { side: OVERVIEW_PX * 2 ** level, px: 2 ** -level, overview: true };
}

function letterLevel(px: number): Level {
  const side = 2 ** Math.floor(Math.log2((px > 96 ? 1024 : 768) / px));
  return { side, px, overview: false };
}

/**
 * At rest, tiles have the screen's own pixels. While the zoom is `changing` they come in powers of
 * two, so that each set serves for a while.
 */
export function levelFor(view: View, ratio: number, changing: boolean): Level {
  if (!showsLetters(view, changing)) return overviewLevel(view.scale, changing);
  const exact = view.scale * ratio;
  const px = changing ? 2 ** Math.round(Math.log2(exact)) : Math.ceil(exact - 0.25);
  let level = letterLevel(Math.max(1, px));
  const across = (length: number) => Math.ceil(length / view.scale / level.side) + 1;
  while (
    level.px > 1 &&
    across(view.width) * across(view.height) * bytesOf(level) > MAX_SCREEN_BYTES
  )
    level = letterLevel(Math.floor(level.px * 0.8));
  return level;
}

/** Lists the tiles that cover a view, from the centre outwards. */
export function slotsFor(view: View, level: Level): Slot[] {
  const { side, px, overview } = level;
  const prefix = overview ? Math.round(-Math.log2(px)) : `${px}px`;
  return squaresOver(boxOf(view), side).map(([i, j]) => ({
    side,
    px,
    overview,
    name: `${prefix}/${i}/${j}`,
    x: i * side,
    y: j * side,
    width: side,
    height: side,
  }));
}
