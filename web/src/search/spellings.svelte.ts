// How the page's words are written, where that is known to differ from how they are played.

let known = $state.raw<Record<string, string>>({});

export function useSpellings(spellings: Record<string, string>): void {
  known = spellings;
}

/** "cancion" is written "la canción". */
export const spelled = (word: string): string => (Object.hasOwn(known, word) ? known[word]! : word);
