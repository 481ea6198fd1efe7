// The interface's sentences. A build replaces each English message with its number in the page's
// catalogue, which is loaded before any of the page's code runs. See build/text/plugin.ts.

export type Values = Record<string, string | number | boolean>;

/** A stretch of a sentence, and the tag that the message puts around it. */
export interface Part {
  text: string;
  tag?: string;
}

declare const crowdwordsText: {
  language: string;
  languages: string[];
  messages: Record<string, string | ((values: Values) => unknown)>;
};

/** The code of the interface's language, such as "de". A game has a language of its own. */
export const language = crowdwordsText.language;

/** The codes of the languages that this page comes in. */
export const languages = crowdwordsText.languages;

/**
 * Words a whole sentence in the interface's language. `message` is a literal in English, in ICU's
 * MessageFormat, as in `t("{count, plural, one {# vote} other {# votes}}", { count })`.
 */
/* @__NO_SIDE_EFFECTS__ */
export function t(message: string, values: Values = {}): string {
  const worded = crowdwordsText.messages[message]!;
  return typeof worded === "string" ? worded : String(worded(values));
}

/**
 * Like `t`, for a sentence with tags, which `Rich.svelte` shows: `rich("Ask <b>{name}</b>", …)`.
 * Tags do not nest, and what looks like one in a value stays text.
 */
/* @__NO_SIDE_EFFECTS__ */
export function rich(message: string, values: Values = {}): Part[] {
  const escaped = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" ? value.replaceAll("<", "<\0") : value,
  ]);
  const worded = t(message, Object.fromEntries(escaped));
  return Array.from(
    worded.matchAll(/<(\w+)>(.*?)<\/\1>|.(?:[^<]|<\0)*/gs),
    ([all, tag, inner]) => ({
      text: (inner ?? all).replaceAll("<\0", "<"),
      tag,
    }),
  );
}
