import { ApiError, type Reply } from "../../net/api";
import { isFinal } from "../../net/fetched.svelte";
import type { BoardRibbon } from "../../search/board/Board.svelte";
import { cellsOfWord, spell, type BoardLetters } from "../../search/board/letters";
import { Tracer, type TracedGame, type Verdict } from "../../search/board/tracer.svelte";
import { sameCell, type Cell } from "../../search/box";
import { MIN_LETTERS, pathThrough, stepsOf } from "../../search/paths";
import { indexIn, type Trace } from "../../search/play/trace";
import { RIBBON_COLOURS } from "../../search/render/palette";
import { spelled, useSpellings } from "../../search/spellings.svelte";
import { announce, toast } from "../../ui/notices.svelte";
import { spoken } from "../../ui/spoken.svelte";
import { t } from "../../ui/text";
import { DaysGame, isWrongDay } from "../days-game.svelte";
import { dailyLanguage } from "../language.svelte";

const PATH = "/api/daily/search";
const RETRY_MS = 1500;
const VERDICT_MS = 2200;
const WAITING_COLOUR = "#e0ceb8";

export type Game = Reply<typeof PATH>;

export const colourAt = (position: number): string => RIBBON_COLOURS[position]!;

/** This player's daily puzzle. Make it while a component starts. */
export class DailyPuzzle extends DaysGame<Game> implements TracedGame {
  readonly tracer = new Tracer(this);
  readonly sharesLetters = true;
  verdict = $state.raw<Verdict>();
  /** Traces that the server has yet to judge. They are sent one at a time, oldest first. */
  waiting = $state.raw<Trace[]>([]);
  isCutOff = $state(false);
  /** When this device's clock would have read 0 seconds of the game. */
  zeroAt = $state(0);
  private moves = Promise.resolve();
  private isShown = true;

  /** The found words, each with its place in the list. */
  readonly found = $derived(
    (this.game?.words ?? []).flatMap(({ x, y, steps, word }, position) =>
      steps
        ? { position, word: word!, cells: cellsOfWord({ x: x!, y: y!, steps, word: word! }) }
        : [],
    ),
  );

  constructor(language: string) {
    super(PATH, language);
    $effect(() => () => (this.isShown = false));
  }

  get board(): BoardLetters | undefined {
    const rows = this.game?.rows;
    return rows ? { x: 0, y: 0, rows } : undefined;
  }

  get isOpen(): boolean {
    return !!this.board && !this.game!.finished;
  }

  get ribbons(): BoardRibbon[] {
    // A board draws one waiting ribbon from a cell.
    const isLeft = (cells: Trace, n: number) =>
      !this.waiting.slice(n + 1).some(([start]) => sameCell(start!, cells[0]!));
    return [
      ...this.found.map(({ cells, position }) => ({ cells, colour: colourAt(position) })),
      ...this.waiting
        .filter(isLeft)
        .map((cells) => ({ cells, colour: WAITING_COLOUR, look: "waiting" as const })),
    ];
  }

  /** The word that the next hint is about: one that has only its clue, or else a fresh one. */
  get toHint(): number | undefined {
    const first = (hints: number) =>
      this.game!.words.findIndex((word) => !word.found && word.hints === hints);
    return [first(1), first(0)].find((position) => position >= 0);
  }

  start = (): Promise<void> => this.move("/start", {}).catch(this.complain);

  hint = async (): Promise<void> => {
    const word = this.toHint;
    if (word === undefined) return;
    await this.move("/hints", { word, hints: this.game!.words[word]!.hints + 1 }).catch(
      this.complain,
    );
  };

  wordAt(cell: Cell): string | undefined {
    const waiting = this.waiting.find((cells) => indexIn(cells, cell) >= 0);
    if (waiting) return spell(this.board!, waiting);
    return this.found.find(({ cells }) => indexIn(cells, cell) >= 0)?.word;
  }

  claim(cells: Trace): void {
    const word = spell(this.board!, cells);
    const tell = (tone: Verdict["tone"], text: string) => this.tell({ word, cells, tone, text });
    if (cells.length < MIN_LETTERS)
      return tell("bad", t("{count} letters or more", { count: MIN_LETTERS }));
    if (this.found.some((each) => each.word === word)) return tell("late", t("is already yours"));
    if (this.waiting.some((each) => spell(this.board!, each) === word)) return;
    const { x, y, shape } = pathThrough(cells);
    [this.verdict, this.waiting] = [undefined, [...this.waiting, cells]];
    this.move("/finds", { x, y, steps: stepsOf(shape) }, true)
      .then(
        () => tell("good", `${this.found.length}/${this.game!.words.length}`),
        (error: ApiError) =>
          error.code === "not_hidden"
            ? tell("bad", t("isn’t one of the six"))
            : this.complain(error),
      )
      .finally(() => (this.waiting = this.waiting.filter((each) => each !== cells)));
  }

  touchTaken(): void {
    // No letter is ever taken.
  }

  protected hasBegun({ rows }: Game): boolean {
    return !!rows;
  }

  protected override show(game: Game): void {
    if (game.language === dailyLanguage.code) {
      spoken.use({ ...spoken.letters, language: game.language });
      const known = game.words.filter(({ word }) => word);
      useSpellings(Object.fromEntries(known.map(({ word, spelling }) => [word, spelling])));
    }
    if (game.date !== this.game?.date) this.tracer.clear();
    this.zeroAt = Date.now() - game.seconds * 1000;
    super.show(game);
  }

  /** Moves go in turn, so that their replies do too. Any may be repeated, since it counts once. */
  private move(call: string, body: object, persists = false): Promise<void> {
    const { date } = this.game!;
    const send = async (): Promise<void> => {
      while (this.isShown && this.game!.date === date) {
        try {
          return await this.post(call, body);
        } catch (error) {
          if (!persists || isFinal(error as ApiError)) throw error;
        }
        this.isCutOff = true;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
      throw new ApiError(409, "left", "");
    };
    const sent = this.moves.then(send).finally(() => (this.isCutOff = false));
    this.moves = sent.catch(() => {});
    return sent;
  }

  private complain = (error: ApiError): void => {
    if (isWrongDay(error)) {
      toast(t("A new day has begun, with a new puzzle."));
      void this.open();
    } else if (error.message) toast(error.message, "bad");
  };

  private tell(verdict: Verdict): void {
    this.verdict = verdict;
    announce(`${spelled(verdict.word)}: ${verdict.text}`);
    setTimeout(() => this.verdict === verdict && (this.verdict = undefined), VERDICT_MS);
  }
}
