import { createContext } from "svelte";
import type { Box, Cell } from "../box";
import type { World } from "../world/world.svelte";
import type { Camera } from "./camera.svelte";

/** Gives overlays the world and camera of the map that they are in. */
export const [getMap, setMap] = createContext<{ readonly world: World; readonly camera: Camera }>();

/** Gives the cells' centres in an SVG that covers `box`, at 100 units to a cell. */
export const centres = (cells: readonly Cell[], box: Box): Cell[] =>
  cells.map(([x, y]) => [(x - box.x) * 100 + 50, (y - box.y) * 100 + 50]);

/** Returns SVG path data. The first point is repeated, so that a single cell is drawn as a dot. */
export function centreLine(cells: readonly Cell[], box: Box): string {
  const points = centres(cells, box);
  return `M${points[0]}L${points.join(" ")}`;
}
