// The dictionary, and the form in which it is downloaded. Words are grouped by their first two
// letters, so that a page unpacks only the groups that it uses. In a group, each word is a mark and
// then its new letters. The mark says how many letters to drop from the word before: it counts from
// "0", from "#" for a known word, from "A" for a common one, or from "P" for one that does not suit
// a class.

export interface Entry {
  word: string;
  /** An unsuitable word never counts as common. */
  common: boolean;
  /** It is common, or else short and familiar to most adults. No unsuitable word is known. */
  known: boolean;
  /** Whether it suits a class. The others can be played, but are never offered. */
  suitable: boolean;
}

export type PackedWords = Record<string, string>;

const PREFIX_LETTERS = 2;
const KNOWN = 35;
const PLAIN = 48;
const COMMON = 65;
const UNSUITABLE = 80;
/** Every mark comes before this, and every lower-case letter from here on. */
const FIRST_LETTER = 97;

const firstMark = ({ common, known, suitable }: Entry) =>
  suitable ? (common ? COMMON : known ? KNOWN : PLAIN) : UNSUITABLE;

export function pack(entries: Entry[]): PackedWords {
  const groups: PackedWords = {};
  let before = "";
  for (const entry of [...entries].sort((a, b) => (a.word < b.word ? -1 : 1))) {
    const { word } = entry;
    const prefix = word.slice(0, PREFIX_LETTERS);
    if (!groups[prefix]) [groups[prefix], before] = ["", prefix];
    let kept = 0;
    while (kept < before.length && before[kept] === word[kept]) kept++;
    const mark = String.fromCharCode(firstMark(entry) + before.length - kept);
    groups[prefix] += mark + word.slice(kept);
    before = word;
  }
  return groups;
}

/** Returns the entries of one group, in alphabetical order. */
export function unpack(prefix: string, packed: string): Entry[] {
  const entries: Entry[] = [];
  for (let at = 0, word = prefix; at < packed.length;) {
    const mark = packed.charCodeAt(at++);
    const suitable = mark < UNSUITABLE;
    const common = suitable && mark >= COMMON;
    const entry = { word, common, known: common || mark < PLAIN, suitable };
    const from = at;
    while (packed.charCodeAt(at) >= FIRST_LETTER) at++;
    entry.word = word =
      word.slice(0, word.length - mark + firstMark(entry)) + packed.slice(from, at);
    entries.push(entry);
  }
  return entries;
}

export class Dictionary {
  private readonly opened = new Map<string, Entry[]>();

  constructor(private readonly groups: PackedWords) {}

  /**
   * Finds the first word that starts with `text`, which has two letters or more. It may be `text`
   * itself.
   */
  firstFrom(text: string): Entry | undefined {
    const prefix = text.slice(0, PREFIX_LETTERS);
    let entries = this.opened.get(prefix);
    if (!entries) this.opened.set(prefix, (entries = unpack(prefix, this.groups[prefix] ?? "")));
    let low = 0;
    for (let high = entries.length; low < high;) {
      const middle = (low + high) >> 1;
      if (entries[middle]!.word < text) low = middle + 1;
      else high = middle;
    }
    return entries[low]?.word.startsWith(text) ? entries[low] : undefined;
  }
}
