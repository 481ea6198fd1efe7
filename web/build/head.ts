import { readFileSync } from "node:fs";
import { join } from "node:path";
import { minifySync, type Plugin } from "vite";

const theme = minifySync(
  "theme.js",
  readFileSync(join(import.meta.dirname, "theme.js"), "utf8"),
).code;

/** Gives every page the same viewport, icons and theme script. */
export const sharedHead: Plugin = {
  name: "shared-head",
  transformIndexHtml: (html) =>
    html.replace(
      "</title>",
      () => `</title>
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
    <meta name="theme-color" content="#fff6e9" />
    <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
    <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
    <script>${theme}</script>`,
    ),
};
