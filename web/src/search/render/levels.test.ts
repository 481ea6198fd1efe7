import fc from "fast-check";
import { expect, test } from "vitest";
import { boxOf } from "../map/view";
import { chunksReaching } from "../world/chunks";
import { MAX_WATCHED } from "../world/subscriptions";
import { bytesOf, levelFor, MAX_TILE_CELLS, showsLetters, slotsFor } from "./levels";
import { patchesFor } from "./patches";
import { levelOf, plan } from "./plan";
import { MAX_BYTES } from "./tiles";

const at = (scale, x = 0, y = 0) => ({ x, y, scale, width: 1920, height: 1080 });
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);

test("tiles run from 8 cells at 128 px to 256 at 3 px, with letters down to 1 px", () => {
  const sides = [128, 3, 1].map((scale) => levelFor(at(scale), 1, false).side);
  expect(sides).toEqual([8, 256, 512]);
  expect([1, 0.99].map((scale) => levelFor(at(scale), 1, false).overview)).toEqual([false, true]);
  expect([1.5, 1].map((scale) => levelFor(at(scale), 1, true).overview)).toEqual([false, true]);
});

test("any screen's tiles fit in memory, and its chunks on one socket", () => {
  const screens = fc.constantFrom(
    [390, 664, 3],
    [1536, 864, 1.25],
    [1920, 1080, 2],
    [3840, 2160, 1],
  );
  const property = fc.property(
    screens,
    between(-22, 7),
    between(-999, 999),
    fc.boolean(),
    ([width, height, ratio], zoom, x, changing) => {
      const view = { x, y: -x, scale: 2 ** zoom, width, height };
      const level = levelFor(view, ratio, changing);
      expect(slotsFor(view, level).length * bytesOf(level)).toBeLessThan(MAX_BYTES);
      if (!showsLetters(view, changing)) return;
      expect(level.side).toBeLessThanOrEqual(MAX_TILE_CELLS);
      expect(chunksReaching(boxOf(view)).length).toBeLessThanOrEqual(MAX_WATCHED);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("the middle tile comes first", () => {
  const view = at(16, 50, -10);
  expect(slotsFor(view, levelFor(view, 1, false))[0]).toMatchObject({ x: 32, y: -32 });
});

test("stand-ins cover a slot exactly once, the nearest scale first", () => {
  const slotsAt = (scale) => slotsFor(at(scale, 1, 1), levelFor(at(scale), 1, false));
  const [[slot], [finer], [coarse]] = [16, 32, 2].map(slotsAt);
  const patches = patchesFor(slot, [coarse, finer]);
  expect(patches.map(([, tile]) => tile)).toEqual([finer, coarse, coarse, coarse]);
  expect(patches.reduce((sum, [box]) => sum + box.width * box.height, 0)).toBe(slot.side ** 2);
  expect(patchesFor(slot, [])).toEqual([[slot, undefined]]);
});

test("a zoom in from the overview asks for no chunk until it is near, or stops", () => {
  const overview = levelOf({ view: at(0.5), ratio: 1 });
  const asks = (scale, zooming, before) => {
    const cameraState = { view: at(scale), ratio: 1, zooming };
    return plan(cameraState, levelOf(cameraState, before)).chunks.length > 0;
  };
  expect([asks(2, true, overview), asks(4, true, overview)]).toEqual([false, true]);
  expect([asks(2, false, overview), asks(2, true)]).toEqual([true, true]);
});
