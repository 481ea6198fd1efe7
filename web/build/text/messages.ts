// Finds the messages in the pages' source, and reads their translations.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse as parseSvelte } from "svelte/compiler";
import { parseSync, type ESTree } from "vite";
import { walk } from "zimmerframe";

export const ENGLISH = "en";
/** These pages are in English for everyone. */
export const ENGLISH_PAGES = ["admin.html", "api.html"];
const WEB = join(import.meta.dirname, "../..");
export const CATALOGUES = join(WEB, "text");
const IMPORTS_TEXT = /from "[./]+(ui\/)?text"/;

export interface Span {
  start: number;
  end: number;
}

/** A call of `t` or `rich`. The span is that of its message. */
export interface Use extends Span {
  message: string;
  /** The names of the values that it is given, if the call spells them all out. */
  names?: string[];
}

/** The codes of the interface's languages: English, and each that has a catalogue. */
export const languages = (): string[] => [
  ENGLISH,
  ...readdirSync(CATALOGUES).flatMap((name) => /^(\w+)\.json$/.exec(name)?.[1] ?? []),
];

/** Maps each English message to its translation, which is empty until one is written. */
export const readCatalogue = (language: string): Record<string, string> =>
  language === ENGLISH
    ? {}
    : JSON.parse(readFileSync(join(CATALOGUES, `${language}.json`), "utf8"));

export const titleOf = (html: string): string | undefined => /<title>(.*)<\/title>/.exec(html)?.[1];

/** Finds a source file's messages and its `import()` calls. Throws if a message is no literal. */
export function scan(file: string, code: string): { uses: Use[]; imports: Span[] } {
  const uses: Use[] = [];
  const imports: Span[] = [];
  const hasText = IMPORTS_TEXT.test(code);
  if (!hasText && !code.includes("import(")) return { uses, imports };
  const tree = file.endsWith(".svelte")
    ? parseSvelte(code, { modern: true })
    : parseSync(file, code).program;
  walk(tree as ESTree.Node, null, {
    ImportExpression: (node) => void imports.push(node),
    CallExpression({ callee, arguments: [message, values], start }, { next }) {
      next();
      if (!hasText || callee.type !== "Identifier" || !["t", "rich"].includes(callee.name)) return;
      if (message?.type !== "Literal" || typeof message.value !== "string") {
        const line = code.slice(0, start).split("\n").length;
        throw new Error(`${file}:${line}: the message must be one literal string.`);
      }
      const { value, end } = message;
      uses.push({ message: value, start: message.start, end, names: namesIn(values) });
    },
  });
  return { uses, imports };
}

function namesIn(values: ESTree.Argument | undefined): string[] | undefined {
  if (!values) return [];
  if (values.type !== "ObjectExpression") return undefined;
  const names = values.properties.flatMap((each) =>
    each.type === "Property" && each.key.type === "Identifier" ? each.key.name : [],
  );
  return names.length === values.properties.length ? names : undefined;
}

/** Every message in the source, and each page's title. */
export function allUses(): (Use & { file: string })[] {
  const read = (file: string) => readFileSync(join(WEB, file), "utf8");
  const sources = readdirSync(join(WEB, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => /(?<!\.test)\.(ts|svelte)$/.test(name))
    .map((name) => join("src", name));
  const pages = readdirSync(WEB).filter(
    (name) => name.endsWith(".html") && !ENGLISH_PAGES.includes(name),
  );
  return [
    ...sources
      .sort()
      .flatMap((file) => scan(file, read(file)).uses.map((use) => ({ ...use, file }))),
    ...pages.map((file) => ({ file, message: titleOf(read(file))!, start: 0, end: 0 })),
  ];
}
