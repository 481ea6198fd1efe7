import { expect, test } from "vitest";
import { fitBoards } from "./fit";

test("one board takes the whole height", () => {
  expect(fitBoards(1, 1300, 880)).toEqual({ columns: 1, cell: 80 });
});

test.each([2, 7, 170, 370])("%i boards fit, and fill half of the area", (count) => {
  const { columns, cell } = fitBoards(count, 1300, 880);
  expect(columns * 9 * cell).toBeLessThanOrEqual(1300.001);
  expect(Math.ceil(count / columns) * 11 * cell).toBeLessThanOrEqual(880.001);
  expect(count * 9 * 11 * cell ** 2).toBeGreaterThan((1300 * 880) / 2);
});
