import { svelte } from "@sveltejs/vite-plugin-svelte";
import { compression } from "vite-plugin-compression2";
import { defineConfig } from "vitest/config";
import { dictionary } from "./build/dictionary.ts";
import { sharedHead } from "./build/head.ts";
import { headStart } from "./build/head-start.ts";
import { offline, OFFLINE_PAGES, OUT_DIR } from "./build/offline.ts";
import { text } from "./build/text/plugin.ts";

// Each page is built alone, in the mode of its name, by build/pages.ts. Chunks shared between pages
// would split each into dozens of small files, and a browser fetches only six at a time.
export default defineConfig(({ mode }) => ({
  plugins: [
    text({ lazy: mode === "wordle" }),
    svelte(),
    sharedHead,
    headStart(mode),
    dictionary,
    mode === OFFLINE_PAGES.at(-1) && offline,
    compression({ algorithms: ["gzip"] }),
    // Brotli would spend seconds of every build on the API reference.
    compression({ algorithms: ["brotliCompress"], exclude: /api-/ }),
  ],
  build: {
    outDir: OUT_DIR,
    emptyOutDir: false,
    target: "es2022",
    cssTarget: "safari15",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 2000, // For the API reference. Tests hold the games to their budgets.
    rolldownOptions: {
      input: `${mode}.html`,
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
  test: {
    include: ["src/**/*.test.ts", "build/**/*.test.ts"],
    setupFiles: "build/text/vitest.ts",
    testTimeout: 60_000, // A busy machine can take the default 5 seconds over a dictionary.
  },
}));
