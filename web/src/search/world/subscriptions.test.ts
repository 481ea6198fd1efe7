import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { unwatch, watch } from "../messages";
import { Chunks } from "./chunks";
import { MAX_WATCHED, Subscriptions } from "./subscriptions";

const chunk = (cx, version) => ({
  cx,
  cy: 0,
  version,
  knowsInks: true,
  cells: Uint16Array.of(0),
  shapes: Uint32Array.of(2),
});

function setUp(copied = []) {
  const saved = new Map(copied.map((copy) => [`${copy.cx},0`, copy]));
  const copies = {
    load: async (keys) => keys.map((key) => saved.get(key)),
    save: (key, copy) => saved.set(key, copy),
  };
  const [chunks, sent] = [new Chunks(), []];
  const subscriptions = new Subscriptions(chunks, copies, (frame) => sent.push(frame));
  const want = async (...columns) => {
    subscriptions.want(columns.map((cx) => [cx, 0]));
    await vi.advanceTimersByTimeAsync(0);
  };
  return { subscriptions, chunks, sent, saved, want };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("copies show offline, and their versions are offered once online", async () => {
  const { subscriptions, chunks, sent, want } = setUp([chunk(1, 7)]);
  await want(1, 2);
  expect(subscriptions.waiting).toBe(true);
  subscriptions.pause();
  expect([chunks.keys(), sent, subscriptions.waiting]).toEqual([["1,0"], [], false]);
  subscriptions.resume();
  await want(1, 2);
  const offered = [
    [1, 0, 7],
    [2, 0, 0],
  ];
  expect([sent, subscriptions.waiting]).toEqual([[watch(offered)], true]);
  subscriptions.receive({ type: "Unchanged", cx: 1, cy: 0, version: 7 });
  subscriptions.receive({ type: "Snapshot", ...chunk(2, 3) });
  expect(subscriptions.waiting).toBe(false);
});

test("a copy from a page that knew no inks shows whole, and is asked for afresh", async () => {
  const { subscriptions, chunks, sent, want } = setUp([{ ...chunk(1, 7), knowsInks: undefined }]);
  subscriptions.resume();
  await want(1);
  expect([chunks.at([128, 0]), sent]).toEqual([{ x: 128, y: 0, shape: 2 }, [watch([[1, 0, 0]])]]);
});

test("it unwatches before it watches, and asks once after a gap", async () => {
  const { subscriptions, sent, want } = setUp();
  subscriptions.resume();
  await want(1);
  await want(2);
  subscriptions.receive({ type: "Snapshot", ...chunk(2, 3) });
  for (const version of [5, 6]) {
    subscriptions.receive({ type: "Changes", cx: 2, cy: 0, version, removed: [0], added: [] });
  }
  expect(sent.slice(1)).toEqual([unwatch([[1, 0]]), watch([[2, 0, 0]]), watch([[2, 0, 0]])]);
});

/** Chunk 0 is in view and current, the others were seen before, and then comes an erasure. */
async function erasureAfterSeeing(others) {
  const columns = Array.from({ length: others }, (_, n) => n + 1);
  const page = setUp([0, ...columns].map((cx) => chunk(cx, 1)));
  page.subscriptions.resume();
  await page.want(...columns);
  await page.want(0);
  page.subscriptions.receive({ type: "Unchanged", cx: 0, cy: 0, version: 1 });
  page.saved.clear();
  page.subscriptions.distrust();
  await page.want(0);
  return page;
}

test("after an erasure a chunk out of view is saved again once the server vouches for it", async () => {
  const { subscriptions, saved, sent, want } = await erasureAfterSeeing(1);
  expect([[...saved.keys()], sent.at(-1)]).toEqual([["0,0"], watch([[1, 0, 1]])]);
  subscriptions.receive({ type: "Unchanged", cx: 1, cy: 0, version: 1 });
  await want(0);
  expect([...saved.keys()]).toEqual(["0,0", "1,0"]);
  subscriptions.receive({ type: "Snapshot", ...chunk(1, 2) });
  await vi.advanceTimersByTimeAsync(3000);
  expect([saved.get("1,0").version, sent.at(-1)]).toEqual([2, unwatch([[1, 0]])]);
});

test("a chunk that was never vouched for goes with the connection, even once in view", async () => {
  const { subscriptions, chunks, want } = await erasureAfterSeeing(1);
  await want(0, 1);
  subscriptions.pause();
  expect(chunks.keys()).toEqual(["0,0"]);
});

test("only the newest are asked about, and they go if the connection does first", async () => {
  const { subscriptions, chunks } = await erasureAfterSeeing(100);
  expect([chunks.keys().length, chunks.keys()[0]]).toEqual([65, "37,0"]);
  subscriptions.pause();
  expect(chunks.keys()).toEqual(["0,0"]);
});

test("racing over the world stays within the server's limit and bounded memory", async () => {
  const { subscriptions, chunks, sent, want } = setUp();
  subscriptions.resume();
  for (let frame = 0; frame < 100; frame++) {
    const columns = Array.from({ length: MAX_WATCHED }, (_, n) => frame * MAX_WATCHED + n);
    await want(...columns);
    for (const cx of columns) subscriptions.receive({ type: "Snapshot", ...chunk(cx, 1) });
    await vi.advanceTimersByTimeAsync(50);
    const asked = sent.reduce(
      (sum, bytes) => sum + 1 + (bytes.length - 1) / (bytes[0] === 1 ? 12 : 8),
      0,
    );
    expect(asked).toBeLessThan(2000 + 500 * (frame * 0.05));
  }
  expect(chunks.keys().length).toBeLessThanOrEqual(2 * MAX_WATCHED);
});
