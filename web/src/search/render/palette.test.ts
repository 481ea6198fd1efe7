import { expect, test } from "vitest";
import { INKS } from "../inks";
import { farColour, inkColour, onInk, rgb, ribbonColour } from "./palette";
import { startColour } from "./ribbons";

/** As WCAG 2 defines it. */
function contrast(...colours) {
  const [dark, light] = colours
    .map((colour) => rgb(colour).map((value) => value / 255))
    .map((parts) => parts.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)))
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
    .sort((a, b) => a - b);
  return light / dark;
}

test("there are fifteen inks, and 3 to 12 are the colours of those lengths", () => {
  const numbers = Array.from({ length: 15 }, (_, n) => n + 1);
  expect(INKS.map(({ number }) => number).sort((a, b) => a - b)).toEqual(numbers);
  expect(new Set(numbers.map(inkColour)).size).toBe(15);
  expect(numbers.slice(2, 12).map(inkColour)).toEqual(numbers.slice(2, 12).map(ribbonColour));
});

test.each(INKS)("$name stands out from the dark theme's paper from afar", ({ number }) => {
  expect(contrast(farColour(number, "#1b1130"), "#1b1130")).toBeGreaterThan(2);
  expect(farColour(number, "#fff6e9")).toBe(inkColour(number));
});

test.each(INKS)("letters can be read on $name, and on its start", ({ number, colour }) => {
  for (const ground of [colour, startColour(colour)])
    expect(contrast(onInk(number), ground)).toBeGreaterThan(4.5);
});
