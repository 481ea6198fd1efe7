// `npm run build` builds every page, and `npm run build -- home search` only those.

import { readdirSync, rmSync } from "node:fs";
import { build } from "vite";
import { OFFLINE_PAGES, OUT_DIR } from "./offline.ts";

const all = readdirSync(".").flatMap((name) => /^(.+)\.html$/.exec(name)?.[1] ?? []);
const asked = process.argv.slice(2);

if (!asked.length) rmSync(OUT_DIR, { recursive: true, force: true });
for (const page of asked.length ? asked : new Set([...OFFLINE_PAGES, ...all]))
  await build({ mode: page, logLevel: "warn" });
