import { expect, test } from "vitest";
import { Gestures, HOLD_MS, wheelReader } from "./gestures";

/** Plays events such as "down 0 0 0" (x, y, time, and a second finger's id). Only holds stroke. */
function heard(...events) {
  const log = [];
  const note = (name) => () => void (log.at(-1) === name || log.push(name));
  const stroke = { move: note("draw"), end: note("end"), cancel: note("cancel") };
  const names = ["tap", "pan", "fling", "pinch", "pinched"];
  const handlers = Object.fromEntries(names.map((name) => [name, note(name)]));
  const gestures = new Gestures({ ...handlers, stroke: (_, held) => (held ? stroke : undefined) });
  for (const event of events) {
    const [kind, ...numbers] = event.split(" ");
    const [x, y, time, id = 0] = numbers.map(Number);
    const contact = { x, y, time, id, finger: true };
    if (kind === "lose") gestures.up(contact, true);
    else gestures[kind](contact);
  }
  return log.join(" ");
}

test("a wobbly press is a tap, however long", () => {
  expect(heard("down 0 0 0", "move 4 4 50", "up 4 4 900")).toBe("tap");
});

test("a swipe pans and flings, unless it stopped before lifting", () => {
  const swipe = ["down 0 0 0", "move 30 0 16", "move 60 0 32"];
  expect(heard(...swipe, "up 60 0 40")).toBe("pan fling");
  expect(heard(...swipe, "up 60 0 400")).toBe("pan");
});

test("a finger that rested first draws", () => {
  expect(heard("down 0 0 0", `move 30 0 ${HOLD_MS}`, "up 30 0 300")).toBe("draw end");
});

test("a second finger cancels a stroke, and the one left over only pans", () => {
  const drawing = ["down 0 0 0", "move 30 0 300"];
  const pinching = ["down 90 0 310 1", "move 120 0 320 1", "up 120 0 330 1"];
  const log = heard(...drawing, ...pinching, "move 60 0 700", "up 60 0 710");
  expect(log).toBe("draw cancel pan pinch pan pinched");
});

test("two fingers, a third, or a lost pointer tap nothing", () => {
  expect(
    heard("down 0 0 0", "down 9 9 1 1", "down 5 5 2 2", "up 5 5 3 2", "up 0 0 4", "up 9 9 5 1"),
  ).toBe("");
  expect(heard("down 0 0 0", "lose 0 0 10")).toBe("");
  expect(heard("down 0 0 0", "move 30 0 300", "lose 30 0 310")).toBe("draw cancel");
});

test("a wheel zooms, and a trackpad pans for the whole of its movement", () => {
  const read = wheelReader();
  const wheel = (timeStamp, deltaY, more = {}) =>
    read({ deltaX: 0, deltaMode: 0, ctrlKey: false, timeStamp, deltaY, ...more }).is;
  expect([wheel(0, 100), wheel(1000, 3, { deltaMode: 1 })]).toEqual(["notch", "notch"]);
  expect([wheel(2000, 1), wheel(2016, 120), wheel(3000, 120)]).toEqual(["pan", "pan", "notch"]);
  expect(wheel(4000, 5, { ctrlKey: true })).toBe("pinch");
});
