import { expect, test } from "vitest";
import vectors from "../../../tests/vectors/folding.json";
import { fold, langOf } from "./letters";

test.each(vectors)("$typed is $word in $language", ({ typed, word, ...letters }) => {
  expect(fold(typed, letters)).toBe(word);
});

test("a host's own language is told by its letters, where they give it away", () => {
  const langs = ["αβγ", "абвї", "абв", "abı", "abł"].map((alphabet) =>
    langOf({ language: "other", alphabet }),
  );
  expect(langs).toEqual(["el", "uk", "ru", "tr", "und"]);
});
