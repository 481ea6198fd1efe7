// Pure functions that decide where the host's cameras look.

import { EDGE, type Box } from "../../search/box";
import type { Find } from "../../search/replies";

/** The cells that a view touches, within the grid. */
export function wholeCells({ x, y, width, height }: Box): Box {
  const first = (from: number) => Math.max(Math.floor(from), -EDGE);
  const span = (from: number, size: number) => Math.min(Math.ceil(from + size), EDGE) - first(from);
  return { x: first(x), y: first(y), width: span(x, width), height: span(y, height) };
}

/**
 * Picks the highest-scoring find since the one shown. With none, that one stays unless it was
 * erased.
 */
export function nextToShow(recent: Find[], shown?: Find): Find | undefined {
  const unseen = recent.filter(({ serial }) => !shown || serial > shown.serial);
  if (unseen.length)
    return unseen.reduce((best, find) => (find.points > best.points ? find : best));
  return recent.find(({ serial }) => serial === shown?.serial) ?? recent[0];
}
