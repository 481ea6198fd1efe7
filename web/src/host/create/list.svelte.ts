import { api, type ApiError, type Reply } from "../../net/api";
import { Fetched } from "../../net/fetched.svelte";
import type { Game } from "../../net/places";
import { t } from "../../ui/text";
import { exactHeading, exactText, isBlank, type Entry } from "./list-text";
import { savedLists } from "./saved.svelte";

const TYPING_PAUSE_MS = 450;
const MOST_UNDOS = 50;
// A sheet's text may be longer than its file, and longer than the server takes.
const LONGEST_FILE_TEXT = 120_000;

export type Reading = Reply<"/api/lists/preview", "post">;
export type Role = Reading["columns"][number]["role"];

/** An entry whose id stays while others are added and removed. */
export interface Row extends Entry {
  id: number;
}

/** All that the host has said about a list. It is replaced whole, so that Undo can bring it back. */
interface Draft {
  /** What was typed, pasted, uploaded or picked. */
  text: string;
  /** The host's own choice of language, and of columns. */
  language?: string;
  roles?: Role[];
  /** The table, once the host has changed it. From then on it counts in place of `text`. */
  rows?: Row[];
  /** What the server said of the file that `text` came from. */
  fileNotes?: string[];
}

const linesOf = ({ rows }: Draft) => rows?.filter((row) => !isBlank(row));

function textOf(draft: Draft): string {
  const lines = linesOf(draft);
  if (!lines) return draft.text;
  return lines.length ? exactText(lines, exactHeading(draft.text)?.language) : "";
}

/** A host's list while it is being written, and how the server reads it. */
export class DraftList {
  /** Why the last file was refused. It stops the form until the host has dealt with it. */
  fileProblem = $state<string>();
  private draft = $state.raw<Draft>({ text: "" });
  /** The draft once the typing has paused. */
  private settled = $state.raw(this.draft);
  private undos = $state.raw<Draft[]>([]);
  /** The field that the latest change was typed in. All its keystrokes are undone together. */
  private field?: string;
  private timer?: ReturnType<typeof setTimeout>;
  private nextId = -1;
  private preview: Fetched<{ draft: Draft; read?: Reading }>;

  /** A game that exists has a `fixedLanguage`. Until a list shows one, it is the `usualLanguage`. */
  constructor(
    private game: () => Game,
    private languages: { fixedLanguage?: () => string | undefined; usualLanguage?: string },
  ) {
    this.preview = new Fetched(
      async () => {
        const draft = this.settled;
        return { draft, read: textOf(draft).trim() ? await this.ask(draft) : undefined };
      },
      { after: () => this.settled },
    );
  }

  private ask(draft: Draft, more = {}): Promise<Reading> {
    const language = this.languages.fixedLanguage?.() ?? draft.language;
    const body = { game: this.game(), words: textOf(draft), language, roles: draft.roles };
    return api("/api/lists/preview", { body: { ...body, phrases: true, ...more } });
  }

  private change(draft: Draft, field?: string) {
    if (!field || field !== this.field) this.undos = [...this.undos, this.draft].slice(-MOST_UNDOS);
    [this.draft, this.field, this.fileProblem] = [draft, field, undefined];
    clearTimeout(this.timer);
    if (field) this.timer = setTimeout(() => (this.settled = this.draft), TYPING_PAUSE_MS);
    else this.settled = draft;
  }

  private changeRows(rows: Row[], field?: string) {
    this.change({ text: this.draft.text, language: this.draft.language, rows }, field);
  }

  /** Starts from a list that cannot be undone, such as a game's own. */
  begin(text: string, language?: string): void {
    this.change({ text, language });
    this.undos = [];
  }

  /** What the text box shows. It is empty while the list is only a table. */
  get typed(): string {
    return this.draft.rows || exactHeading(this.draft.text) ? "" : this.draft.text;
  }

  set typed(text: string) {
    this.change({ text, language: this.draft.language }, "text");
  }

  /** Takes a saved list or a starter list, whose text names its language. */
  pick(text: string): void {
    this.change({ text });
  }

  canTake(language: string): boolean {
    return (this.languages.fixedLanguage?.() ?? language) === language;
  }

  /** The text that the list came from, whatever has been done to its table since. */
  get source(): string {
    return this.draft.text;
  }

  get language(): string {
    const { fixedLanguage, usualLanguage = "en" } = this.languages;
    const known = this.draft.language ?? exactHeading(this.draft.text)?.language;
    return fixedLanguage?.() ?? known ?? this.read?.language ?? usualLanguage;
  }

  set language(language: string) {
    this.change({ ...this.draft, language });
  }

  async upload(file: File): Promise<void> {
    const language = this.languages.fixedLanguage?.() ?? this.draft.language;
    const path = `/api/lists/upload?game=${this.game()}${language ? `&language=${language}` : ""}`;
    try {
      const { text, rows, notes, sheet } = await api<Reading>(path, { body: file });
      const usable = text.length > LONGEST_FILE_TEXT ? exactText(rows) : text;
      if (!rows.length) throw new Error(t("No words were found in it."));
      const fileNotes = sheet ? notes.slice(0, 1) : [];
      this.change({ text: usable, language: this.draft.language, fileNotes });
    } catch (error) {
      const { status, message } = error as ApiError;
      // The server turns a large body away unread, so it cannot say what kind of file it was.
      const isUnread = status === 413 && !/\.(xlsx?|ods)$/i.test(file.name);
      const reason = isUnread ? t("It is too long. Copy the words and paste them here.") : message;
      this.fileProblem = t("“{name}” was not read. {reason}", { name: file.name, reason });
    }
  }

  get isEmpty(): boolean {
    return linesOf(this.draft)?.length === 0 || !(this.draft.rows || this.draft.text.trim());
  }

  /** This may belong to an earlier draft while the next reply is on its way. */
  get read(): Reading | undefined {
    return this.isEmpty || this.preview.error ? undefined : this.preview.value?.read;
  }

  private get isCurrent(): boolean {
    return this.preview.value?.draft === this.draft;
  }

  get problem(): string | undefined {
    const { error } = this.preview;
    if (this.fileProblem || this.isEmpty || !error) return this.fileProblem;
    return error.status === 413
      ? t("This list is too long. Shorten it, or split it up.")
      : error.message;
  }

  get notes(): string[] {
    return [...(this.draft.fileNotes ?? []), ...(this.read?.notes ?? [])];
  }

  /** True once the host has been shown this very draft's words, or if there is no list. */
  get isReady(): boolean {
    if (this.fileProblem) return false;
    return this.isEmpty || (this.isCurrent && Boolean(this.read?.words.length));
  }

  /** False while the table shows an older text, since a change to it would lose the newer. */
  get isEditable(): boolean {
    return this.isCurrent || Boolean(this.draft.rows);
  }

  readonly rows: Row[] = $derived(
    this.draft.rows ?? this.read?.rows.map(({ text, clue }, id) => ({ id, text, clue })) ?? [],
  );

  /** What the server last said of each row, by its id. */
  readonly verdicts = $derived.by(() => {
    const ids = this.preview.value && linesOf(this.preview.value.draft)?.map(({ id }) => id);
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is never changed.
    return new Map(this.read?.rows.map((verdict, at) => [ids?.[at] ?? at, verdict]));
  });

  /** The columns of the text, for as long as the table follows from them. */
  get columns(): Reading["columns"] {
    const { rows, text, roles } = this.draft;
    const columns = rows || exactHeading(text) ? [] : (this.read?.columns ?? []);
    return columns.map((column, at) => ({ ...column, role: roles?.[at] ?? column.role }));
  }

  /** Gives a column a role. The column that had it takes this one's old role. */
  assign(column: number, role: Role): void {
    const old = this.columns.map((each) => each.role);
    const holder =
      role === "unused" || old.lastIndexOf(role) !== old.indexOf(role) ? -1 : old.indexOf(role);
    const roles = old.map((each, at) =>
      at === column ? role : at === holder ? old[column]! : each,
    );
    this.change({ ...this.draft, roles });
  }

  /** Settles the server's question about the columns by keeping them. */
  acceptColumns(): void {
    this.change({ ...this.draft, roles: this.columns.map(({ role }) => role) });
  }

  /** The clues become the words, so their language is recognised afresh. */
  swap(): void {
    const other = { word: "clue", clue: "word", unused: "unused" } as const;
    const roles = this.columns.map(({ role }) => other[role]);
    const rows = this.rows.map(({ id, text, clue }) => ({ id, text: clue, clue: text }));
    const hasBoth = roles.includes("word") && roles.includes("clue");
    this.change(hasBoth ? { text: this.draft.text, roles } : { text: "", rows });
  }

  edit(id: number, part: keyof Entry, value: string): void {
    const rows = this.rows.map((row) => (row.id === id ? { ...row, [part]: value } : row));
    this.changeRows(rows, `${part} ${id}`);
  }

  remove(id: number): void {
    this.changeRows(this.rows.filter((row) => row.id !== id));
  }

  /** Returns the id of the new, empty row at the end. */
  add(): number {
    this.changeRows([...this.rows, { id: this.nextId, text: "", clue: "" }]);
    return this.nextId--;
  }

  get canBorrowClues(): boolean {
    const { read } = this;
    return read?.language === "en" && read.words.length > 0 && !Object.keys(read.clues).length;
  }

  /** Writes each word's definition beside it, where the host can edit it. Throws an Error. */
  async borrowClues(): Promise<void> {
    const before = this.draft;
    const { rows, clues } = await this.ask(before, { borrow_clues: true });
    if (this.draft !== before) return;
    if (!Object.keys(clues).length)
      throw new Error(t("There is no definition to borrow for these words."));
    this.changeRows(rows.map(({ text, clue }) => ({ id: this.nextId--, text, clue })));
  }

  get canUndo(): boolean {
    return this.undos.length > 0;
  }

  undo(): void {
    const earlier = this.undos.slice(0, -1);
    this.change(this.undos.at(-1)!);
    this.undos = earlier;
  }

  /** The list exactly as the table shows it, or "" if there is none. */
  get text(): string {
    return this.isEmpty
      ? ""
      : exactText(
          this.rows.filter((row) => !isBlank(row)),
          this.language,
        );
  }

  /** What `begin` needs to bring this draft back after a reload. */
  get snapshot(): { words: string; language?: string } {
    const { roles, language } = this.draft;
    return { words: roles ? this.text : textOf(this.draft), language };
  }

  /** Keeps the list in this browser, in place of the saved list that it is an edit of. */
  keep(title: string): void {
    if (!this.read) return;
    const start = this.rows
      .slice(0, 3)
      .map(({ text }) => text)
      .join(", ");
    const { language, text } = this;
    const earlier = savedLists.all.find(
      (list) => list.text === this.source && list.title === title,
    );
    savedLists.keep({ title, start, language, count: this.read.words.length, text }, earlier?.text);
  }
}
