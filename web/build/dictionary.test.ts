import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import vectors from "../../tests/vectors/grid.json";
import { Grid } from "../src/search/grid";
import { Dictionary, unpack } from "../src/search/play/dictionary";
import { hintsThrough, wordsFrom } from "../src/search/play/hints";
import { ENGLISH } from "../src/ui/letters";
import { languages, packedDictionary } from "./dictionary";

const PATIENCE = { timeout: 60_000 };
const packed = packedDictionary("en");
const dictionary = new Dictionary(JSON.parse(packed));

const DATA = "../src/crowdwords/words/data";

test.for(languages)("it holds exactly the server's %s words, compactly", PATIENCE, (language) => {
  const words = [0, 1, 2, 3, 4].flatMap((tier) =>
    readFileSync(`${DATA}/${language}/dictionary-${tier}.txt`, "utf8").trim().split("\n"),
  );
  const packed = packedDictionary(language);
  const unpacked = Object.entries(JSON.parse(packed)).flatMap((group) => unpack(...group));
  expect(unpacked.map(({ word }) => word).join() === words.sort().join()).toBe(true);
  expect(gzipSync(packed, { level: 9 }).length).toBeLessThan(language === "en" ? 300_000 : 450_000);
});

test("it tells words from beginnings and nonsense", () => {
  expect(dictionary.firstFrom("house")).toEqual({
    word: "house",
    common: true,
    known: true,
    suitable: true,
  });
  expect(dictionary.firstFrom("xylophon")).toEqual({
    word: "xylophone",
    common: false,
    known: false,
    suitable: true,
  });
  expect(["housx", "qxa"].map((text) => dictionary.firstFrom(text))).toEqual([
    undefined,
    undefined,
  ]);
});

test("hints are free words through the cell, the best known first", () => {
  const grid = new Grid({
    ...ENGLISH,
    ...vectors[0].spec,
    words: vectors[0].spec.words.split(" "),
  });
  const isFree = ([x]) => x % 5 !== 4;
  const hints = [1, 2, 6, 7].flatMap((x) => {
    const found = hintsThrough([x, 3], { grid, dictionary, isFree });
    const commonness = found.map(({ common, known }) => Number(common) + Number(known));
    expect(commonness).toEqual(commonness.toSorted().reverse());
    for (const { trace } of found) expect(trace).toContainEqual([x, 3]);
    return found;
  });
  expect(hints.length).toBeGreaterThan(4);
  for (const { word, trace } of hints) {
    expect([grid.spell(trace), dictionary.firstFrom(word).word]).toEqual([word, word]);
    expect(trace.every(isFree)).toBe(true);
  }
});

test("lessons and hints leave out the words that do not suit a class", () => {
  const unsuitable = readFileSync("../src/crowdwords/words/data/en/unsuitable.txt", "ascii");
  const marked = Object.entries(JSON.parse(packed))
    .flatMap((group) => unpack(...group))
    .filter(({ suitable }) => !suitable);
  expect(marked.map(({ word }) => word)).toEqual(unsuitable.trim().split("\n"));

  const row = "sextant";
  const source = {
    grid: { spell: ([[x]]) => row[x] },
    dictionary,
    isFree: ([x, y]) => y === 0 && x in [...row],
  };
  const offered = wordsFrom({ x: 0, y: 0, width: 1, height: 1 }, source).map(({ word }) => word);
  expect(offered).toEqual(["sextan", "sextant"]);
  expect(dictionary.firstFrom("sex").word).toBe("sex");
});
