// Gives each page a script for each language, with that page's messages compiled to functions. A
// few lines in the page's head choose one, which loads beside the page's code and runs before it.

import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import MagicString from "magic-string";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { build } from "rolldown";
import type { Plugin, Rolldown } from "vite";
import { ENGLISH, ENGLISH_PAGES, languages, readCatalogue, scan, titleOf } from "./messages.ts";

const MARK = /"message:(\w+)"/g;
const hash = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 10);

/** With `lazy`, the messages of lazily loaded code are in a second script, which loads with it. */
export function text({ lazy }: { lazy: boolean }): Plugin[] {
  const messages = new Map<string, string>();
  /** The messages' hashes, in the order that gives each its number. */
  let numbered: string[] = [];
  const numbersByChunk = new Map<string, number[]>();

  const markMessages: Plugin = {
    name: "mark-messages",
    apply: "build",
    enforce: "pre",
    transform: {
      filter: { id: { include: /\.(ts|svelte)$/, exclude: /node_modules/ } },
      handler(code, file) {
        const { uses, imports } = scan(file, code);
        const marked = new MagicString(code);
        for (const { message, start, end } of uses) {
          messages.set(hash(message), message);
          marked.update(start, end, `"message:${hash(message)}"`);
        }
        for (const { start, end } of lazy ? imports : [])
          marked.prependRight(start, "crowdwordsText.rest().then(() => ").appendLeft(end, ")");
        return marked.hasChanged() ? { code: marked.toString(), map: null } : null;
      },
    },
    renderStart: () => void (numbered = [...messages.keys()].sort()),
    // By now, unused code has been dropped with its messages.
    renderChunk(code, chunk) {
      const numbers: number[] = [];
      numbersByChunk.set(chunk.fileName, numbers);
      const replace = (_: string, mark: string) => {
        numbers.push(numbered.indexOf(mark));
        return String(numbers.at(-1));
      };
      return { code: code.replace(MARK, replace), map: null };
    },
  };

  /** The numbers of the messages in a chunk and in all that it imports. */
  function numbersFrom(entry: string, bundle: Rolldown.OutputBundle, dynamic: boolean): number[] {
    const files = new Set([entry]);
    const numbers = new Set<number>();
    for (const file of files) {
      const chunk = bundle[file];
      if (chunk?.type !== "chunk") continue;
      numbersByChunk.get(chunk.preliminaryFileName)?.forEach((each) => numbers.add(each));
      [...chunk.imports, ...(dynamic ? chunk.dynamicImports : [])].forEach((each) =>
        files.add(each),
      );
    }
    return [...numbers].sort((a, b) => a - b);
  }

  const emitCatalogues: Plugin = {
    name: "emit-catalogues",
    apply: "build",
    enforce: "post",
    async generateBundle(_, bundle) {
      const catalogues = new Map(languages().map((code) => [code, readCatalogue(code)]));
      const translate = (language: string, message: string) =>
        catalogues.get(language)![message] || message;

      /** Emits a script in each language, and returns their address without ".de.js". */
      const emit = async (codes: string[], numbers: number[], use: (code: string) => string) => {
        const scripts = await Promise.all(
          codes.map((code) => {
            const worded = numbers.map((n) => [n, translate(code, messages.get(numbered[n]!)!)]);
            return compile(code, Object.fromEntries(worded), use(code));
          }),
        );
        // The languages share a hash, so that the service worker can use one in place of another.
        const name = `assets/text-${hash(scripts.join())}`;
        for (const [i, source] of scripts.entries())
          this.emitFile({ type: "asset", fileName: `${name}.${codes[i]}.js`, source });
        return `/${name}`;
      };

      for (const page of Object.values(bundle)) {
        if (page.type !== "asset" || !page.fileName.endsWith(".html")) continue;
        const html = String(page.source);
        const entry = /<script type="module"[^>]* src="\/(.+?)"/.exec(html)![1]!;
        const codes = ENGLISH_PAGES.includes(page.fileName) ? [ENGLISH] : [...catalogues.keys()];
        const first = numbersFrom(entry, bundle, !lazy);
        const others = numbersFrom(entry, bundle, true).filter((each) => !first.includes(each));
        const rest =
          lazy &&
          (await emit(codes, others, () => "Object.assign(crowdwordsText.messages, messages)"));
        const address = await emit(
          codes,
          first,
          (code) => `
            document.documentElement.lang = "${code}";
            document.title = ${JSON.stringify(translate(code, titleOf(html)!))};
            self.crowdwordsText = {
              language: "${code}",
              languages: ${JSON.stringify(codes)},
              messages,
              ${rest ? `rest: () => import("${rest}.${code}.js")` : ""}
            };`,
        );
        page.source = html.replace("</title>", `$&\n    ${chooser(codes, address)}`);
      }
    },
  };
  return [markMessages, emitCatalogues];
}

/** Returns a script that compiles to `messages`, followed by the code that uses them. */
async function compile(language: string, worded: Record<string, string>, use: string) {
  const input = join(import.meta.dirname, "catalogue.js");
  // A message that is not yet translated has English's plural forms, which this language may lack.
  const module = compileModule(new MessageFormat(language, { strictPluralKeys: false }), worded);
  const code = `${module.replace("export default", "const messages =")};\n${use}`;
  const { output } = await build({
    input,
    external: /^\/assets\//,
    makeAbsoluteExternalsRelative: false,
    plugins: [
      {
        name: "catalogue",
        resolveId: (id) => (id === input ? id : null),
        load: (id) => (id === input ? code : null),
      },
    ],
    write: false,
    output: { format: "iife", minify: true },
  });
  return output[0].code;
}

/**
 * Loads the catalogue that the address names, or the chosen one, or the browser's first that there is.
 * Only a script that is written into the page takes its turn among the page's own deferred scripts.
 */
const chooser = (codes: string[], address: string) =>
  `<script>{
    let chosen;
    try { chosen = JSON.parse(localStorage["crowdwords.language"]) } catch {}
    const asked = new URLSearchParams(location.search).get("interface");
    const code = [asked, chosen, ...navigator.languages.map((tag) => tag.split("-")[0]), "${ENGLISH}"]
      .find((each) => ${JSON.stringify(codes)}.includes(each));
    document.write(\`<script defer src="${address}.\${code}.js"><\\/script>\`)
  }</script>`.replace(/\n\s*/g, "");
