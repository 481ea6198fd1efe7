// The rules of picking letters. A trace is the cells picked so far, and is never changed in place.

import { sameCell, stepsBetween, type Cell } from "../box";
import { cellAt, centreOf, type Point } from "../map/view";
import { MAX_LETTERS } from "../paths";

export type Trace = readonly Cell[];
export type IsFree = (cell: Cell) => boolean;

/** A pointer is on a letter within this distance of its middle, so grazing a cell picks nothing. */
const ON_LETTER = 0.48;
/** A drag is followed in steps this long, in cells, so that a fast one skips nothing. */
const STRIDE = 0.1;

export const indexIn = (trace: Trace, cell: Cell): number =>
  trace.findIndex((other) => sameCell(other, cell));

export function isOnLetter(point: Point, radius = ON_LETTER): boolean {
  const { x, y } = centreOf(cellAt(point));
  return Math.hypot(point.x - x, point.y - y) <= radius;
}

/** Moves the trace's end to a cell beside it. Back onto the letter before undoes the last. */
export function stepped(trace: Trace, cell: Cell, isFree: IsFree): Trace {
  const index = indexIn(trace, cell);
  if (index >= 0) return index === trace.length - 2 ? trace.slice(0, -1) : trace;
  const fits = trace.length < MAX_LETTERS && stepsBetween(trace.at(-1)!, cell) === 1;
  return fits && isFree(cell) ? [...trace, cell] : trace;
}

/** A tap on a free cell undoes the last letter, goes back to an earlier one, adds one, or starts anew. */
export function tapped(trace: Trace, cell: Cell, isFree: IsFree): Trace {
  const index = indexIn(trace, cell);
  if (index >= 0) return trace.slice(0, index === trace.length - 1 ? -1 : index + 1);
  const isBeside = trace.length > 0 && stepsBetween(trace.at(-1)!, cell) === 1;
  return isBeside ? stepped(trace, cell, isFree) : [cell];
}

/** A drag carries on from a letter of the trace, and starts anew from any other. */
export function grabbed(trace: Trace, cell: Cell): Trace {
  const index = indexIn(trace, cell);
  return index < 0 ? [cell] : trace.slice(0, index + 1);
}

/** Follows a pointer along a straight line. */
export function dragged(trace: Trace, from: Point, to: Point, isFree: IsFree): Trace {
  const strides = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE);
  let before = from;
  for (let n = 1; n <= strides; n++) {
    const share = n / strides;
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    if (isOnLetter(point)) trace = reached(trace, cellAt(point), before, isFree);
    before = point;
  }
  return trace;
}

/** A pointer that cuts a corner goes round by the side that it came nearer to. */
function reached(trace: Trace, cell: Cell, cameFrom: Point, isFree: IsFree): Trace {
  const [x, y] = trace.at(-1)!;
  if (Math.abs(cell[0] - x) !== 1 || Math.abs(cell[1] - y) !== 1) {
    return stepped(trace, cell, isFree);
  }
  if (indexIn(trace, cell) >= 0) {
    return indexIn(trace, cell) === trace.length - 3 ? trace.slice(0, -2) : trace;
  }
  const away = (corner: Cell) =>
    Math.hypot(centreOf(corner).x - cameFrom.x, centreOf(corner).y - cameFrom.y);
  const corners: Cell[] = [
    [cell[0], y],
    [x, cell[1]],
  ];
  for (const corner of corners.sort((a, b) => away(a) - away(b))) {
    const round = stepped(trace, corner, isFree);
    if (round !== trace) return stepped(round, cell, isFree);
  }
  return trace;
}
