import { expect, test } from "vitest";
import { medallists } from "./history";

const ranks = (...ids: number[]) =>
  medallists(ids.map((id) => ({ proposer: "Sam", proposer_number: id }))).map(({ rank }) => rank);

test("a tie shares its rank and is never cut, and namesakes stay apart", () => {
  expect(ranks(1, 2, 3, 4, 5)).toEqual([1, 1, 1, 1, 1]);
  expect(ranks(1, 1, 2, 2, 3, 4)).toEqual([1, 1, 3, 3]);
  expect(ranks(1, 1, 2, 2, 3, 3, 4)).toEqual([1, 1, 1]);
});
