// Each request that waits for a page's code costs a slow phone a round trip. So a few lines in the
// head ask early for what that code is going to want.

import { minifySync, type Plugin, type Rolldown } from "vite";

/** These pages need a token before they can show anything. `net/identity.ts` takes the reply. */
const PLAYERS_PAGES = ["wordle", "search", "daily-wordle", "daily-search"];
const ASK_FOR_TOKEN = `{
  let saved;
  try { saved = JSON.parse(localStorage["crowdwords.player"]) } catch {}
  if (!saved)
    self.crowdwordsNewcomer = fetch("/api/auth", { method: "POST", signal: AbortSignal.timeout(1e4) })
      .then((reply) => (reply.ok ? reply.json() : null))
      .catch(() => null);
}`;

/** The lazy chunk that a page needs in the public game, and the likeliest one in a hosted game. */
const LIKELY_CHUNKS: Partial<Record<string, { main?: string; hosted: string }>> = {
  wordle: { hosted: "extras" },
  search: { main: "Endless", hosted: "MatchPage" },
  "search-screen": { main: "EndlessScreen", hosted: "MatchScreen" },
};
/**
 * It waits for the first small file to load. The chunk then follows the page's own script down a slow
 * link instead of halving its speed, and arrives while that script connects.
 */
const preload = (main: string[], hosted: string[]) => `
  document.addEventListener("load", () => {
    const isMain = location.pathname.split("/")[2] === "main";
    for (const href of isMain ? ${JSON.stringify(main)} : ${JSON.stringify(hosted)}) {
      const kind = href.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" };
      const link = Object.assign(document.createElement("link"), { href, crossOrigin: "" }, kind);
      document.head.append(link);
    }
  }, { capture: true, once: true });`;

/** The scripts and styles of a chunk and of all that it imports. */
function filesOf(name: string, bundle: Rolldown.OutputBundle): string[] {
  const chunks = new Set(Object.values(bundle).filter((each) => each.name === name));
  const files = [];
  for (const chunk of chunks) {
    if (chunk.type !== "chunk") continue;
    files.push(chunk.fileName, ...chunk.viteMetadata!.importedCss);
    for (const imported of chunk.imports) chunks.add(bundle[imported]!);
  }
  if (!files.length) throw new Error(`No chunk is called ${name}`);
  return files.map((file) => `/${file}`);
}

export const headStart = (page: string): Plugin => ({
  name: "head-start",
  apply: "build",
  transformIndexHtml(html, { bundle }) {
    const lacking = (name?: string) =>
      name ? filesOf(name, bundle!).filter((file) => !html.includes(file)) : [];
    const likely = LIKELY_CHUNKS[page];
    const script =
      (likely ? preload(lacking(likely.main), lacking(likely.hosted)) : "") +
      (PLAYERS_PAGES.includes(page) ? ASK_FOR_TOKEN : "");
    if (!script) return html;
    const { code } = minifySync("head-start.js", script);
    return html.replace("</title>", (end) => `${end}\n    <script>${code}</script>`);
  },
});
