import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { claim } from "../messages";
import { Signal } from "../signal";
import { ClaimQueue } from "./claim-queue.svelte";

const PATH = { x: 1, y: 2, shape: 2 };

beforeEach(() => {
  const items = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
  });
  vi.stubGlobal("addEventListener", () => {});
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

function open(connection) {
  const sent = [];
  const world = {
    id: "main",
    connection,
    outcomes: new Signal(),
    send: (frame) => sent.push(frame),
  };
  const claimQueue = new ClaimQueue(world);
  const answer = (result) => world.outcomes.emit({ id: claimQueue.waiting[0].id, result });
  return { claimQueue, sent, answer };
}

test("a claim keeps its id through a reload and every retry", () => {
  open("offline").claimQueue.add(PATH, "cat");
  const { claimQueue, sent, answer } = open("online");
  claimQueue.reconnected();
  const [{ id, offline }] = claimQueue.waiting;
  for (const result of ["too_fast", "unavailable"]) {
    answer(result);
    vi.advanceTimersByTime(1000);
  }
  expect([offline, sent]).toEqual([true, Array(3).fill(claim(id, PATH))]);
});

test("a final answer settles one claim and sends the next", () => {
  const { claimQueue, sent, answer } = open("online");
  const settled = [];
  claimQueue.settled.on(({ claim, outcome }) => settled.push(`${claim.word} ${outcome.result}`));
  for (const word of ["cat", "dog"]) claimQueue.add(PATH, word);
  expect(sent).toHaveLength(1);
  ["taken", "held"].forEach(answer);
  expect([settled, open("online").claimQueue.waiting]).toEqual([["cat taken", "dog held"], []]);
});

test("a claim that gets no answer is sent again", () => {
  const { claimQueue, sent } = open("online");
  claimQueue.add(PATH, "cat");
  vi.advanceTimersByTime(3000);
  expect(sent).toEqual(Array(2).fill(claim(claimQueue.waiting[0].id, PATH)));
});

test("two tabs record each offline claim's outcome once, until it is dismissed", () => {
  const offline = open("offline").claimQueue;
  for (const word of ["cat", "dog", "eel"]) offline.add(PATH, word);
  expect(offline.waiting.some(({ sent }) => sent)).toBe(false);
  const [quick, slow] = [open("online"), open("online")];
  for (const { claimQueue } of [quick, slow]) claimQueue.reconnected();
  expect(quick.claimQueue.waiting[0].sent).toBe(true);
  ["claimed", "taken", "claimed"].forEach(quick.answer);
  slow.answer("held");
  const results = () =>
    open("online").claimQueue.results.map(
      ({ claim, outcome }) => `${claim.word} ${outcome.result}`,
    );
  expect(results()).toEqual(["cat claimed", "dog taken", "eel claimed"]);
  slow.claimQueue.dismissResults();
  expect(results()).toEqual([]);
});
