// Gives each page a script for each language, with that page's messages compiled to functions. A
// few lines in the page's head choose one, which loads beside the page's code and runs before it.

import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import MagicString from "magic-string";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { build } from "rolldown";
import { minifySync, type Plugin, type Rolldown } from "vite";
import { ENGLISH, ENGLISH_PAGES, languages, readCatalogue, scan, titleOf } from "./messages.ts";

const MARK = /"message:(\w+)"/g;
const hash = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 10);

/** With `lazy`, the messages of lazily loaded code are in a second script, which loads with it. */
export function text({ lazy }: { lazy: boolean }): Plugin[] {
  const messagesByFile = new Map<string, string[]>();
  /** A message's number is its place here. A file's messages stay together, which compresses well. */
  let messages: string[] = [];
  let numberOfMark = new Map<string, number>();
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
        messagesByFile.set(
          file,
          uses.map((use) => use.message),
        );
        for (const { message, start, end } of uses)
          marked.update(start, end, `"message:${hash(message)}"`);
        for (const { start, end } of lazy ? imports : [])
          marked.prependRight(start, "crowdwordsText.rest().then(() => ").appendLeft(end, ")");
        return marked.hasChanged() ? { code: marked.toString(), map: null } : null;
      },
    },
    renderStart() {
      const files = [...messagesByFile.keys()].sort();
      messages = [...new Set(files.flatMap((file) => messagesByFile.get(file)!))];
      numberOfMark = new Map(messages.map((message, n) => [hash(message), n]));
    },
    // By now, unused code has been dropped with its messages.
    renderChunk(code, chunk) {
      const numbers: number[] = [];
      numbersByChunk.set(chunk.fileName, numbers);
      const replace = (_: string, mark: string) => {
        numbers.push(numberOfMark.get(mark)!);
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
            const worded = new Map(numbers.map((n) => [n, translate(code, messages[n]!)]));
            return compile(code, worded, use(code));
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
        page.source = html.replace("</title>", (end) => `${end}\n    ${chooser(codes, address)}`);
      }
    },
  };
  return [markMessages, emitCatalogues];
}

/**
 * Returns a script that defines `messages` for the code in `use`. It is an array with holes, of
 * strings, and of functions for the messages that take values.
 */
async function compile(language: string, worded: Map<number, string>, use: string) {
  const input = join(import.meta.dirname, "catalogue.js");
  const plain: string[] = [];
  for (const [n, message] of worded) if (!/[{']/.test(message)) plain[n] = JSON.stringify(message);
  // A message that is not yet translated has English's plural forms, which this language may lack.
  const module = compileModule(
    new MessageFormat(language, { strictPluralKeys: false }),
    Object.fromEntries([...worded].filter(([n]) => !plain[n])),
  );
  const code = `${module.replace("export default", "const compiled =")};
    const messages = Object.assign([${plain.join()}], compiled);
    ${use}`;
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
function chooser(codes: string[], address: string): string {
  const script = `{
    let chosen;
    try { chosen = JSON.parse(localStorage["crowdwords.language"]) } catch {}
    const asked = new URLSearchParams(location.search).get("interface");
    const liked = navigator.languages.map((tag) => tag.split("-")[0]);
    const code = [asked, chosen, ...liked, "${ENGLISH}"]
      .find((each) => ${JSON.stringify(codes)}.includes(each));
    document.write(\`<script defer src="${address}.\${code}.js"><\\/script>\`);
  }`;
  return `<script>${minifySync("chooser.js", script).code}</script>`;
}
