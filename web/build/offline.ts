import { VitePWA } from "vite-plugin-pwa";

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
    // The API's reference is heavy, and of no use without a server. A page keeps its own dictionary.
    globIgnores: ["api.html", "assets/api-*", "assets/dictionary-*.json"],
  },
});
