import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { pack } from "../src/search/play/dictionary.ts";

const MODULE = /virtual:dictionary-urls$/;
const DATA = join(import.meta.dirname, "../../src/crowdwords/words/data");
/** Hints prefer the words of the first of these tiers, and then those up to the second. */
const COMMON_TIER = 0;
const KNOWN_TIER = 2;
/** Longer words are seldom free to be hinted, and marking them all would enlarge the download. */
const LONGEST_KNOWN = 6;

export const languages = readdirSync(DATA).filter((name) =>
  existsSync(join(DATA, name, "language.toml")),
);

/** The server's dictionary of one language, as the JSON that the page loads. */
export function packedDictionary(language: string): string {
  const folder = join(DATA, language);
  const read = (name: string) => readFileSync(join(folder, name), "utf8").trim().split(/\s+/);
  const unsuitable = new Set(read("unsuitable.txt"));
  const words = readdirSync(folder).flatMap((name) => {
    const tier = /^dictionary-(\d+)\.txt$/.exec(name)?.[1];
    if (!tier) return [];
    const common = Number(tier) <= COMMON_TIER;
    const isKnown = (word: string) => Number(tier) <= KNOWN_TIER && word.length <= LONGEST_KNOWN;
    return read(name).map((word) => ({
      word,
      common,
      known: common || isKnown(word),
      suitable: !unsuitable.has(word),
    }));
  });
  return JSON.stringify(pack(words));
}

/** Builds each dictionary into a hashed asset. `virtual:dictionary-urls` has them by language. */
export const dictionary: Plugin = {
  name: "dictionary",
  resolveId: { filter: { id: MODULE }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: MODULE },
    handler() {
      const urls = languages.map((language) => {
        const name = `dictionary-${language}.json`;
        const file = this.emitFile({ type: "asset", name, source: packedDictionary(language) });
        return `${JSON.stringify(language)}: import.meta.ROLLUP_FILE_URL_${file}`;
      });
      return `export default { ${urls.join(", ")} };`;
    },
  },
};
