// Finds where most of the words are, in a world whose few far ones would shrink the rest to a speck.

import { api, request, type Reply } from "../../net/api";
import { boxAround, cellBox, contains, squaresOver, widen, type Box, type Cell } from "../box";
import { OVERVIEW_PX, overviewLevel } from "../render/levels";
import type { World } from "./world.svelte";

/** In a box up to this many cells across, even a single word can be made out. */
const LEGIBLE_CELLS = 2048;
/** A box of words that colours fewer of its overview's pixels than this looks blank. */
const FEWEST_PIXELS = 40;
/** Each look at a blank box is this many times nearer than the last. */
const NARROWING = 16;

const sideOf = ({ width, height }: Box) => Math.max(width, height);

/** Returns `bounds` itself unless it would look blank, and otherwise a box around the crowd. */
export async function crowdWithin(world: World, bounds: Box): Promise<Box> {
  if (sideOf(bounds) <= LEGIBLE_CELLS) return bounds;
  let { box, pixels } = await survey(world, bounds);
  if (pixels >= FEWEST_PIXELS) return bounds;
  const heart = cellBox(await typicalFind(world));
  while (pixels < FEWEST_PIXELS && sideOf(box) > LEGIBLE_CELLS) {
    ({ box, pixels } = await survey(world, widen(heart, sideOf(box) / NARROWING)));
  }
  return (await survey(world, box)).box;
}

/** Counts the pixels that words colour in an area's overview, and gives the box around them. */
async function survey(world: World, area: Box): Promise<{ box: Box; pixels: number }> {
  const { px } = overviewLevel(OVERVIEW_PX / sideOf(area));
  const cells: Cell[] = [];
  const tiles = squaresOver(area, OVERVIEW_PX / px).map(async ([i, j]) => {
    const response = await request(
      `${world.base}/overview/${Math.round(-Math.log2(px))}/${i}/${j}`,
    );
    new Uint8Array(await response.arrayBuffer()).forEach((byte, n) => {
      const [column, row] = [n % OVERVIEW_PX, Math.floor(n / OVERVIEW_PX)];
      if (byte) cells.push([(i * OVERVIEW_PX + column) / px, (j * OVERVIEW_PX + row) / px]);
    });
  });
  await Promise.all(tiles);
  const inside = cells.filter((corner) => contains(widen(area, 1 / px), cellBox(corner)));
  if (!inside.length) return { box: area, pixels: 0 };
  const { x, y, width, height } = boxAround(inside);
  const box = { x, y, width: width - 1 + 1 / px, height: height - 1 + 1 / px };
  return { box, pixels: inside.length };
}

/** The recent find that is nearest to the others, and to the centre. */
async function typicalFind(world: World): Promise<Cell> {
  const { finds } = await api<Reply<"/api/search/{world}/recent">>(`${world.base}/recent`);
  const cells = finds.map(({ x, y }): Cell => [x, y]);
  const remoteness = ([x, y]: Cell) =>
    [...cells, [0, 0] as Cell].reduce(
      (sum, [i, j]) => sum + Math.log1p(Math.hypot(x - i, y - j)),
      0,
    );
  return [...cells].sort((a, b) => remoteness(a) - remoteness(b))[0] ?? [0, 0];
}
