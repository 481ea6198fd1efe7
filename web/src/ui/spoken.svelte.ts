// The language that this page's game is played in. That of the interface is a separate choice.

import { ENGLISH, langOf, type Letters } from "./letters";

let letters = $state.raw(ENGLISH);
const lang = $derived(langOf(letters));

export const spoken = {
  use(given: Letters): void {
    letters = given;
  },
  get letters(): Letters {
    return letters;
  },
  /** For the `lang` attribute of whatever shows one of the game's words. */
  get lang(): string {
    return lang;
  },
};

/** A word in capitals, by its own language's rules. */
export const upper = (word: string): string => word.toLocaleUpperCase(lang);

/** An answer as it is written. Capitals would hide an ß, a Greek accent or a German noun's. */
export const asWritten = (word: string, spelling?: string | null): string =>
  spelling ?? (lang === "en" ? upper(word) : word);

/** Sentence.svelte knows a game's words by their capitals, or else by these invisible separators. */
export const inSentence = (written: string): string =>
  /^\p{Lu}+$/u.test(written) ? written : `\u2063${written}\u2063`;
