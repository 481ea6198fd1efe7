import fc from "fast-check";
import { expect, test } from "vitest";
import { keepPositions } from "./positions";

test("the newest words are shown, and those who stay keep their seats", () => {
  const words = fc.shuffledSubarray([..."abcdefghij"], { minLength: 4 });
  const holds = fc.property(words, words, (earlier, later) => {
    const shown = keepPositions([], earlier, 4);
    const next = keepPositions(shown, later, 4);
    expect(next.toSorted()).toEqual(later.slice(0, 4).toSorted());
    shown.forEach((word, seat) => expect([seat, -1]).toContain(next.indexOf(word)));
  });
  fc.assert(holds, { seed: 1 });
});
