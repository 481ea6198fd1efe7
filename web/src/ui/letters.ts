// The letters that a game is played in.

export interface Letters {
  /** The code of one of the server's languages, or "other". */
  language: string;
  /** A letter's place here is its number on the wire. */
  alphabet: string;
  /** The rows of letter keys, from the top. */
  keyboard: string[];
}

export const ENGLISH: Letters = {
  language: "en",
  alphabet: "abcdefghijklmnopqrstuvwxyz",
  keyboard: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
};

/** Letters that give away the language of a host's list, and so its voice and its capitals. */
const TELLTALES = { el: /[α-ω]/, uk: /[їєґ]/, ru: /[а-я]/, tr: /[ıİ]/ };

/** The value for a `lang` attribute, in which "und" means that the language is not known. */
export const langOf = ({ language, alphabet }: Omit<Letters, "keyboard">): string =>
  language === "other"
    ? (Object.entries(TELLTALES).find(([, letters]) => letters.test(alphabet))?.[0] ?? "und")
    : language;

const SPELLED_OUT: Record<string, string> = { ß: "ss", œ: "oe", æ: "ae", ς: "σ" };

/** Brings typed text to the alphabet, as the server does, and drops whatever is not in it. */
export function fold(text: string, letters: Omit<Letters, "keyboard">): string {
  const has = (letter: string) => letters.alphabet.includes(letter);
  return [...text.toLocaleLowerCase(langOf(letters)).normalize()]
    .flatMap((typed) => (has(typed) ? typed : [...(SPELLED_OUT[typed] ?? typed.normalize("NFD"))]))
    .filter(has)
    .join("");
}
