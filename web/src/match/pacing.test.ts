import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { paced } from "./pacing";

beforeEach(() => vi.useFakeTimers({ now: 0 }));

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const now = async () => Date.now();

test("those who ask within a second share one later call", async () => {
  const ask = paced(now, () => 0);
  const first = ask();
  await vi.advanceTimersByTimeAsync(100);
  const replies = Promise.all([first, ask(), ask()]);
  await vi.runAllTimersAsync();
  expect(await replies).toEqual([0, 1000, 1000]);
});

test.each([
  [10, 15],
  [1000, 1500],
  [1_000_000, 15_000],
])("a phone in a crowd of %i waits %i ms on average", async (crowd, ms) => {
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  const reply = paced(now, () => crowd)();
  await vi.runAllTimersAsync();
  expect(await reply).toBe(ms);
});
