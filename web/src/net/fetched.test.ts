import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "./api";
import { Fetched } from "./fetched.svelte";

beforeEach(() => vi.useFakeTimers({ now: 0 }));

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** The seconds at which a Fetched asks, when it gets these statuses in turn. */
async function timesAsked(statuses: number[], chance: number, everyMs?: number) {
  vi.spyOn(Math, "random").mockReturnValue(chance);
  const times: number[] = [];
  const fetched = new Fetched(
    async () => {
      const status = statuses[times.push(Date.now() / 1000) - 1] ?? 404;
      if (status !== 200) throw new ApiError(status, "", "");
    },
    { everyMs },
  );
  await fetched.refresh();
  await vi.runAllTimersAsync();
  return times;
}

test("the wait doubles up to ten seconds, and ends with a success", async () => {
  expect(await timesAsked([0, 503, 429, 500, 0, 200], 1)).toEqual([0, 2, 6, 14, 24, 34]);
});

test("chance takes up to half off each wait", async () => {
  expect(await timesAsked([0, 0, 200], 0)).toEqual([0, 1, 3]);
});

test("a success starts the waits afresh, and a final refusal stops them", async () => {
  expect(await timesAsked([0, 0, 200, 0, 403], 1, 30_000)).toEqual([0, 2, 6, 36, 38]);
});
