// What the screen shows of the world. Numbers are doubles, which place a cell two billion away to
// within a millionth of its width.

import { clamp, EDGE, middle, type Box, type Cell } from "../box";

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are the middle of the screen, in cells. The rest is in CSS pixels. */
export interface View extends Point {
  /** The width of a cell. */
  scale: number;
  width: number;
  height: number;
}

/** A comfortable size to play at, and the least at which letters can be picked. */
export const READABLE = 44;
export const PLAYABLE = 16;
const MAX_SCALE = 128;
/** Below this many pixels to a cell, rounding the zoom would be too great a jump. */
const MIN_SNAPPED_PX = 10;

export const boxOf = ({ x, y, scale, width, height }: View): Box => ({
  x: x - width / scale / 2,
  y: y - height / scale / 2,
  width: width / scale,
  height: height / scale,
});

export const toWorld = (view: View, { x, y }: Point): Point => ({
  x: view.x + (x - view.width / 2) / view.scale,
  y: view.y + (y - view.height / 2) / view.scale,
});

export const toScreen = (view: View, { x, y }: Point): Point => ({
  x: (x - view.x) * view.scale + view.width / 2,
  y: (y - view.y) * view.scale + view.height / 2,
});

export const cellAt = ({ x, y }: Point): Cell => [Math.floor(x), Math.floor(y)];

export const centreOf = ([x, y]: Cell): Point => ({ x: x + 0.5, y: y + 0.5 });

/** The whole grid fits on the screen at the least scale. */
const limitScale = ({ width, height }: View, scale: number): number =>
  clamp(scale, Math.max(100, Math.min(width, height)) / (2.5 * EDGE), MAX_SCALE);

export const limited = (view: View): View => ({
  ...view,
  x: clamp(view.x, -EDGE, EDGE),
  y: clamp(view.y, -EDGE, EDGE),
  scale: limitScale(view, view.scale),
});

/** Moves the world by so many pixels. */
export const panned = (view: View, dx: number, dy: number): View =>
  limited({ ...view, x: view.x - dx / view.scale, y: view.y - dy / view.scale });

/** Changes the scale, keeping what is under a point of the screen in place. */
export function zoomed(view: View, wanted: number, about: Point): View {
  const scale = limitScale(view, wanted);
  const fixed = toWorld(view, about);
  const share = view.scale / scale;
  const x = fixed.x + (view.x - fixed.x) * share;
  return limited({ ...view, scale, x, y: fixed.y + (view.y - fixed.y) * share });
}

/** The nearest scale at which a cell is a whole number of device pixels, and so is crisp. */
export function crisp(scale: number, ratio: number): number {
  return scale * ratio < MIN_SNAPPED_PX ? scale : Math.round(scale * ratio) / ratio;
}

/** The cells that lie under a rectangle of the screen. */
export const cellsUnder = (view: View, area: Box): Box => ({
  ...toWorld(view, area),
  width: area.width / view.scale,
  height: area.height / view.scale,
});

/** Returns a view that shows a box within an area of the screen, no nearer than READABLE. */
export function framing(view: View, box: Box, area: Box): View {
  const scale = Math.min(
    READABLE,
    (0.8 * view.width) / box.width,
    (0.7 * view.height) / box.height,
  );
  return revealing({ ...view, ...middle(box), scale }, box, area);
}

/**
 * Returns the nearest view that has a box within an area of the screen, zooming out if it must. It
 * may be the given view.
 */
export function revealing(from: View, box: Box, area: Box): View {
  const fit = Math.min(area.width / box.width, area.height / box.height);
  // A word is not shrunk until its letters cannot be picked.
  const scale = Math.min(from.scale, from.scale < PLAYABLE ? fit : Math.max(fit, PLAYABLE));
  const view = scale === from.scale ? from : { ...from, scale };
  const shown = cellsUnder(view, area);
  const shift = (axis: "x" | "y", side: "width" | "height") => {
    const slack = Math.max(0, shown[side] - box[side]) / 2;
    const apart = middle(box)[axis] - middle(shown)[axis];
    return apart - clamp(apart, -slack, slack);
  };
  const [dx, dy] = [shift("x", "width"), shift("y", "height")];
  return dx || dy ? { ...view, x: view.x + dx, y: view.y + dy } : view;
}
