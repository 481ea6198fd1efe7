import { contains, overlaps, type Box } from "../box";
import type { Slot } from "./levels";

/** Finer tiles than this many halvings are too many to be worth drawing. */
const MAX_SPLITS = 3;

/** A part of the world, and the tile to show there, if there is any. */
export type Patch<Tile> = [box: Box, tile: Tile | undefined];

/**
 * Covers a slot with the tiles whose scale is nearest its own. The patches never overlap, so each
 * pixel of the screen is drawn once.
 */
export function patchesFor<Tile extends Slot>(slot: Slot, tiles: Tile[]): Patch<Tile>[] {
  // Of two equally near scales, the finer looks better.
  const unlikeness = ({ px, overview }: Slot) =>
    Math.abs(Math.log2(px / slot.px)) * (px < slot.px ? 1.5 : 1) +
    Number(overview !== slot.overview);
  const candidates = tiles
    .filter((tile) => overlaps(tile, slot) && tile.side >= slot.side / 2 ** MAX_SPLITS)
    .sort((a, b) => unlikeness(a) - unlikeness(b));
  return cover(slot, candidates);
}

function cover<Tile extends Slot>(box: Box, candidates: Tile[]): Patch<Tile>[] {
  const best = candidates[0];
  if (!best || contains(best, box)) return [[box, best]];
  const half = box.width / 2;
  return [0, 1, 2, 3].flatMap((n) => {
    const quarter = {
      x: box.x + (n & 1) * half,
      y: box.y + (n >> 1) * half,
      width: half,
      height: half,
    };
    return cover(
      quarter,
      candidates.filter((tile) => overlaps(tile, quarter)),
    );
  });
}
