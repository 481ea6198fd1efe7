import { expect, test } from "vitest";
import { crowdWordle, dailyPuzzle, dailyWord, wordSearch } from "./samples";

const LANGUAGES = ["de", "en", "es", "fr", "pt"];

test("each language has samples of its own, which fill their pictures", () => {
  expect(new Set(LANGUAGES.map((code) => dailyWord(code).at(-1).word)).size).toBe(LANGUAGES.length);
  for (const code of LANGUAGES) {
    for (const { word } of [...dailyWord(code), ...crowdWordle(code)]) expect(word).toHaveLength(5);
    expect(dailyPuzzle(code).rows.join("")).toMatch(/^[a-z]{28}$/);
    expect(wordSearch(code).rows.join("")).toMatch(/^[a-z]{45}$/);
  }
});
