import { expect, test } from "vitest";
import { readViewpoint, writeViewpoint } from "./address.svelte";

test.each([
  [{ x: -0.001, y: 12.3456, scale: 44 }, "0,12.35,44"],
  [{ x: 2147483000.5, y: -2e9, scale: 133 / 3 }, "2147483000.5,-2000000000,44.333"],
  [{ x: 1234.56, y: 0, scale: 2e-7 }, "1235,0,2e-7"],
])("writes %j", (viewpoint, text) => {
  expect(writeViewpoint(viewpoint)).toBe(text);
  expect(writeViewpoint(readViewpoint(`https://example.org/search/main#${text}`))).toBe(text);
});

test.each(["12, -5", " 12 −5 ", "(12; -5)"])("reads %j as typed", (text) => {
  expect(readViewpoint(text)).toEqual({ x: 12, y: -5 });
});

test.each(["", "#", "12", "a,b", "1,2,0", "1,2,-3", "1,2,3,4", "Infinity,0"])(
  "refuses %j",
  (text) => {
    expect(readViewpoint(text)).toBeUndefined();
  },
);
