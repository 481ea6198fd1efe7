import { api, type Reply } from "../../net/api";
import { Fetched } from "../../net/fetched.svelte";
import type { Game } from "../../net/places";

const TYPING_PAUSE_MS = 450;

export type ParsedList = Reply<"/api/lists/preview", "post">;

/** A host's list as typed, and how the server reads it. */
export class DraftList {
  text = $state("");
  /** Why the last file was refused. It stops the form until the host has dealt with it. */
  fileProblem = $state<string>();
  /** The text once the typing has paused. */
  private settled = $state("");
  private borrowing = $state.raw<{ before: string; after: string }>();
  private preview: Fetched<{ game: Game; words: string; parsed?: ParsedList }>;

  constructor(
    private game: () => Game,
    text: string,
  ) {
    this.text = this.settled = text;
    $effect(() => {
      const { text } = this;
      const timer = setTimeout(() => (this.settled = text), TYPING_PAUSE_MS);
      return () => clearTimeout(timer);
    });
    this.preview = new Fetched(
      async () => {
        const body = { game: game(), words: this.settled };
        if (!body.words.trim()) return body;
        return { ...body, parsed: await api<ParsedList>("/api/lists/preview", { body }) };
      },
      { after: () => game() + this.settled },
    );
  }

  get isEmpty(): boolean {
    return !this.text.trim();
  }

  /** This may belong to an earlier text while the next reply is on its way. */
  get parsed(): ParsedList | undefined {
    return this.isEmpty || this.preview.error ? undefined : this.preview.value?.parsed;
  }

  get problem(): string | undefined {
    const { error } = this.preview;
    if (this.isEmpty || !error) return;
    return error.status === 413 ? TOO_LONG : error.message;
  }

  get canBorrowClues(): boolean {
    return this.isReady && !this.isEmpty && !Object.keys(this.parsed!.clues).length;
  }

  /** True while the text is as `borrowClues` left it. */
  get hasBorrowedClues(): boolean {
    return this.borrowing?.after === this.text;
  }

  /** Writes each word's definition beside it, where the host can edit it. Throws an Error. */
  async borrowClues(): Promise<void> {
    const before = this.text;
    const body = { game: this.game(), words: before, borrow_clues: true };
    const { words, clues } = await api<ParsedList>("/api/lists/preview", { body });
    if (this.text !== before) return;
    if (!Object.keys(clues).length)
      throw new Error("There is no definition to borrow for these words.");
    const lines = words.map((word) =>
      Object.hasOwn(clues, word) ? `${word}: ${clues[word]}` : word,
    );
    this.text = this.settled = lines.join("\n");
    this.borrowing = { before, after: this.text };
  }

  /** Brings back the text as it was, with any entries that were skipped. */
  undoBorrowing(): void {
    this.text = this.settled = this.borrowing!.before;
  }

  /** True once the host has been shown this very text's words, or if there is no list. */
  get isReady(): boolean {
    if (this.fileProblem) return false;
    const { game, words } = this.preview.value ?? {};
    const isCurrent = game === this.game() && words === this.text;
    return this.isEmpty || (isCurrent && Boolean(this.parsed?.words.length));
  }
}

const TOO_LONG = "This list is too long. Shorten it, or split it in parts.";
// This is the most that the server takes by default. Much more would freeze the text box.
const LARGEST_FILE = 256 * 1024;

/** Throws an Error whose message tells the host what to do. */
export async function readListFile(file: File): Promise<string> {
  if (file.size > LARGEST_FILE) throw new Error(TOO_LONG);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(
      `“${file.name}” is not UTF-8 text. In a spreadsheet, choose Save As, then “CSV UTF-8”. ` +
        "In an editor, save it as plain text with the encoding UTF-8. Or paste the words here.",
    );
  }
}
