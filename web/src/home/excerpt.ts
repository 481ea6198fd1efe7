// A small rectangle of the word search's grid, fetched with the public JSON calls.

import { api, type Reply } from "../net/api";
import type { Cell } from "../search/box";
import { cellsOf, pathOf } from "../search/paths";
import type { Picture } from "./samples";

const WIDTH = 10;
const HEIGHT = 6;

type Letters = Reply<"/api/search/{world}/letters">;
type Claims = Reply<"/api/search/{world}/claims">;

export interface GridExcerpt extends Picture {
  x: number;
  y: number;
}

/**
 * Keeps the rectangle where it is while the find is inside it, and otherwise centres it on the
 * find.
 */
export function frame(
  find: { x: number; y: number },
  shown?: GridExcerpt,
): { x: number; y: number } {
  const within = (offset: number, size: number) => offset >= 0 && offset < size;
  if (shown && within(find.x - shown.x, WIDTH) && within(find.y - shown.y, HEIGHT)) return shown;
  const start = (middle: number, size: number) =>
    Math.max(-(2 ** 31), Math.min(2 ** 31 - size, middle - size / 2));
  return { x: start(find.x, WIDTH), y: start(find.y, HEIGHT) };
}

export async function fetchExcerpt({ x, y }: { x: number; y: number }): Promise<GridExcerpt> {
  const box = `x=${x}&y=${y}&width=${WIDTH}&height=${HEIGHT}`;
  const [{ rows }, { claims }] = await Promise.all([
    api<Letters>(`/api/search/main/letters?${box}`),
    api<Claims>(`/api/search/main/claims?${box}`),
  ]);
  const paths = claims.map((claim) =>
    cellsOf(pathOf(claim)).map(([column, row]): Cell => [column - x, row - y]),
  );
  return { x, y, rows, paths, inks: claims.map(({ ink }) => ink) };
}
