import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { pack } from "../src/search/play/dictionary.ts";

const MODULE = /virtual:dictionary-url$/;
const DATA = join(import.meta.dirname, "../../src/crowdwords/words/data");
/** Hints prefer the words up to this SCOWL level. */
const COMMON_LEVEL = 20;

const read = (name: string) => readFileSync(join(DATA, name), "ascii").trim().split(/\s+/);

/** The server's dictionary, as the JSON that the page loads. */
export function packedDictionary(): string {
  const unsuitable = new Set(read("unsuitable.txt"));
  const words = readdirSync(DATA).flatMap((name) => {
    const level = /^dictionary-(\d+)\.txt$/.exec(name)?.[1];
    if (!level) return [];
    const common = Number(level) <= COMMON_LEVEL;
    return read(name).map((word) => ({ word, common, suitable: !unsuitable.has(word) }));
  });
  return JSON.stringify(pack(words));
}

/** Builds the dictionary into a hashed asset, whose address `virtual:dictionary-url` exports. */
export const dictionary: Plugin = {
  name: "dictionary",
  resolveId: { filter: { id: MODULE }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: MODULE },
    handler() {
      const file = this.emitFile({
        type: "asset",
        name: "dictionary.json",
        source: packedDictionary(),
      });
      return `export default import.meta.ROLLUP_FILE_URL_${file};`;
    },
  },
};
