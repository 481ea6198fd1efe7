// What is wrong with the pages' messages and their translations.

import MessageFormat from "@messageformat/core";
import { parse, type Token } from "@messageformat/parser";
import { ENGLISH, type Use } from "./messages.ts";

/** Lists a message's values and tags. Throws if it is not valid in the language. */
function placeholders(message: string, language: string): string[] {
  new MessageFormat(language).compile(message);
  const names = (token: Token): string[] => [
    ...("arg" in token ? [token.arg] : []),
    ...("cases" in token ? token.cases.flatMap((each) => each.tokens.flatMap(names)) : []),
  ];
  return [...new Set([...parse(message).flatMap(names), ...(message.match(/<\/?\w+>/g) ?? [])])];
}

const differ = (one: string[], other: string[]) =>
  one.toSorted().join() !== other.toSorted().join();
const firstLine = (error: unknown) => (error as Error).message.split("\n")[0]!;

export function faultInUse({ message, names }: Use): string | undefined {
  try {
    const needed = placeholders(message, ENGLISH).filter((each) => !each.startsWith("<"));
    if (names && needed.some((each) => !names.includes(each))) return "a value is not given";
  } catch (error) {
    return firstLine(error);
  }
}

export function faultInTranslation(message: string, translation = "", language: string) {
  if (!translation) return "missing";
  try {
    if (differ(placeholders(message, ENGLISH), placeholders(translation, language)))
      return "placeholders differ";
  } catch (error) {
    return firstLine(error);
  }
}

export function faultsInCatalogue(
  catalogue: Record<string, string>,
  messages: Set<string>,
  language: string,
): string[] {
  return [...new Set([...messages, ...Object.keys(catalogue)])].flatMap((message) => {
    const fault = messages.has(message)
      ? faultInTranslation(message, catalogue[message], language)
      : "unused";
    return fault ? `${fault}: ${message}` : [];
  });
}
