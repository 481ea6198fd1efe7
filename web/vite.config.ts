import { svelte } from "@sveltejs/vite-plugin-svelte";
import { readdirSync } from "node:fs";
import { compression } from "vite-plugin-compression2";
import { defineConfig } from "vitest/config";
import { dictionary } from "./build/dictionary.ts";
import { sharedHead } from "./build/head.ts";
import { offline } from "./build/offline.ts";
import { text } from "./build/text/plugin.ts";

// Each page is an entry of its own, so that it loads only the code that it uses.
const pages = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".html"));

// Each game's own page is built alone, before the rest, in the mode of its name. Chunks shared with
// other pages would take Crowd Wordle past its 50 kB, and split the word search into 40 small files.
const GAMES = ["wordle", "search"];
const pagesOf = (mode: string) =>
  GAMES.includes(mode)
    ? [`${mode}.html`]
    : pages.filter((page) => !GAMES.includes(page.replace(".html", "")));

export default defineConfig(({ mode }) => ({
  plugins: [
    text({ lazy: mode === "wordle" }),
    svelte(),
    sharedHead,
    dictionary,
    !GAMES.includes(mode) && offline,
    compression({ algorithms: ["gzip"] }),
    // Brotli would spend seconds of every build on the API reference.
    compression({ algorithms: ["brotliCompress"], exclude: /api-/ }),
  ],
  build: {
    outDir: "../src/crowdwords/static",
    emptyOutDir: mode === "wordle",
    target: "es2022",
    cssTarget: "safari15",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 2000, // For the API reference. Tests hold the games to their budgets.
    rolldownOptions: {
      input: pagesOf(mode),
      // Without this, all of Svelte that lazily loaded code needs is put in the first load.
      treeshake: {
        moduleSideEffects: [
          { test: /svelte\/src\/(internal\/(client|shared)|legacy)\//, sideEffects: false },
        ],
      },
      checks: { bundlerTimings: false },
    },
  },
  worker: { format: "es" },
  test: { include: ["src/**/*.test.ts", "build/**/*.test.ts"], setupFiles: "build/text/vitest.ts" },
}));
