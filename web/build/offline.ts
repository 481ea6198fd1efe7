import { VitePWA } from "vite-plugin-pwa";

export const OUT_DIR = "../src/crowdwords/static";

/** These are built first, and the service worker with the last of them, so it lists only their files. */
export const OFFLINE_PAGES = ["home", "about", "wordle", "search"];

/** Builds the service worker, with a list of the files to keep for offline use. */
export const offline = VitePWA({
  strategies: "injectManifest",
  srcDir: "src/search/offline",
  filename: "sw.ts",
  // Only the word search registers it and links the manifest, so that other pages stay light.
  injectRegister: false,
  manifest: false,
  injectManifest: {
    rollupFormat: "iife",
    globPatterns: ["**/*.{html,js,css,json,woff2,svg,webmanifest}"],
    // A page keeps its own dictionary.
    globIgnores: ["assets/dictionary-*.json"],
  },
});
