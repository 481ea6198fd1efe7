import { untrack } from "svelte";
import { playSound } from "../../match/sound.svelte";
import type { Reply } from "../../net/api";
import { Fetched } from "../../net/fetched.svelte";
import { fetchMe } from "../../net/me";
import { announce, toast } from "../../ui/notices.svelte";
import { upper } from "../../ui/spoken.svelte";
import { t } from "../../ui/text";
import type { BoardRibbon } from "../board/Board.svelte";
import { cellsOfWord, letterAt, spell } from "../board/letters";
import { Tracer, type TracedGame, type Verdict } from "../board/tracer.svelte";
import type { Cell } from "../box";
import { cellsOf, MIN_LETTERS, pathThrough } from "../paths";
import { ClaimQueue, succeeded, type Settled } from "../play/claim-queue.svelte";
import { indexIn, type Trace } from "../play/trace";
import { outcomeText } from "../play/wording";
import type { BoardFind, MatchBoard } from "../replies";
import { spelled } from "../spellings.svelte";
import type { World } from "../world/world.svelte";
import { colourOf, ribbonsOf } from "./colours";
import { followClock } from "./following.svelte";

/** A finished board stays this long, which also lets a slide that began on it end. */
const CLEARED_MS = 1400;
const VERDICT_MS = 2200;

/** A player's part in a match. Make it while a component starts. */
export class Match implements TracedGame {
  board = $state.raw<MatchBoard>();
  verdict = $state.raw<Verdict>();
  readonly sharesLetters: boolean = false;
  readonly tracer = new Tracer(this);
  readonly claims: ClaimQueue;
  readonly me: Fetched<Reply<"/api/{game}/{place}/me">>;
  readonly secondsLeft: () => number | undefined;
  /** Words that the server has granted, until the board shows them. */
  private granted = $state.raw<Settled["claim"][]>([]);
  /** It runs while a finished board stays on show. */
  protected pause = $state.raw<ReturnType<typeof setTimeout>>();
  /** The last claim's word, and the taken cell that cut its slide short, if one did. */
  private lastSlide?: { word: string; blockedAt?: Cell };

  private readonly covering = $derived.by(() => {
    const found = this.board?.finds.flatMap((find) =>
      cellsOfWord(find).map((cell) => [String(cell), find] as const),
    );
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it never changes
    return new Map(found);
  });

  constructor(readonly world: World) {
    this.claims = new ClaimQueue(world);
    this.secondsLeft = followClock(world);
    this.me = new Fetched(
      () => fetchMe({ game: "search", id: world.id }, world.status?.nicknames),
      {
        after: () => `${world.status?.nicknames}/${world.clock?.phase === "lobby"}`,
        sharedAs: `search/${world.id}/me`,
      },
    );
    this.board = world.board;
    $effect(() => world.boards.on((board) => this.receive(board)));
    $effect(() => this.claims.settled.on((settled) => this.settle(settled)));
    $effect(() => {
      if (world.connection === "online") untrack(() => this.claims.reconnected());
    });
    const isOver = $derived(!!world.clock && !this.isRunning);
    $effect(() => {
      if (isOver) untrack(() => this.dropEverything());
    });
  }

  get isRunning(): boolean {
    return this.world.clock?.phase === "play" && this.secondsLeft() !== 0;
  }

  /** False while the board is still that of the match before. */
  get hasBoard(): boolean {
    return !!this.board && this.board.match === this.world.clock?.number;
  }

  /** What to say while nothing else is said. */
  get advice(): string {
    if (this.world.status?.frozen) return t("Paused by the host");
    if (!this.isOpen) return "";
    return this.world.clock?.endsAt === undefined
      ? t("Words may bend. The first starts the clock.")
      : t("Slide through a word. It may bend!");
  }

  get isOpen(): boolean {
    return this.isRunning && this.hasBoard && !this.board!.done && !this.world.status?.frozen;
  }

  /** No board follows this one. */
  get isLastBoard(): boolean {
    return false;
  }

  /** The player's words that are on their way, and that no ribbon covers yet. */
  get pending(): Trace[] {
    return [...this.granted, ...this.claims.waiting]
      .map(cellsOf)
      .filter((cells) => cells.every((cell) => letterAt(this.board!, cell) && !this.findAt(cell)));
  }

  ribbonsOn(board: MatchBoard): BoardRibbon[] {
    const colour = colourOf(board, board.players.find(this.isMine));
    const waiting = this.pending.map((cells) => ({ cells, colour, look: "waiting" as const }));
    return [...ribbonsOf(board, this.isMine), ...waiting];
  }

  findAt(cell: Cell): BoardFind | undefined {
    return this.covering.get(String(cell));
  }

  wordAt(cell: Cell): string | undefined {
    const pending = this.pending.find((cells) => indexIn(cells, cell) >= 0);
    return pending ? spell(this.board!, pending) : this.findAt(cell)?.word;
  }

  isMine = ({ name }: { name: string }): boolean => name === this.me.value?.name;

  claim(cells: Trace, blockedAt?: Cell): void {
    if (!this.isOpen) return;
    const word = spell(this.board!, cells);
    if (cells.length < MIN_LETTERS) {
      if (blockedAt && this.findAt(blockedAt)) return this.touchTaken(blockedAt);
      return this.tell({
        word,
        cells,
        tone: "bad",
        text: t("{count} letters or more", { count: MIN_LETTERS }),
      });
    }
    [this.verdict, this.lastSlide] = [undefined, { word, blockedAt }];
    this.claims.add(pathThrough(cells), word);
  }

  touchTaken(cell: Cell): void {
    const find = this.findAt(cell);
    if (!find || !this.isOpen || (this.verdict?.word === find.word && this.verdict.tone === "late"))
      return;
    const text = this.isMine(find)
      ? t("is already yours")
      : t("{name} has it", { name: find.name });
    this.tell({ word: find.word, cells: cellsOfWord(find), tone: "late", text });
  }

  /** Whether the board has a word that the server has granted. */
  protected shows({ x, y }: Settled["claim"]): boolean {
    return !!this.findAt([x, y]);
  }

  protected get wrongWordText(): string {
    return this.world.hasDictionary ? t("not a word") : t("not on the list");
  }

  protected receive(board: MatchBoard): void {
    const before = this.board;
    if (before?.number !== board.number) {
      if (!before?.done || !this.pause || before.match !== board.match) this.deal(board);
      return;
    }
    const fresh = board.finds.filter(({ x, y }) => !this.findAt([x, y]));
    this.board = board;
    this.granted = this.granted.filter((claim) => !this.shows(claim));
    for (const { name, word } of fresh.filter((find) => !this.isMine(find))) {
      announce(t("{name} found {word}", { name, word: spelled(word) }));
    }
    const thief = this.thiefOf(this.tracer.trace);
    if (thief) this.tellTaken(thief, this.tracer.trace);
    else if (board.done && this.tracer.isLongEnough) {
      const { word, trace: cells } = this.tracer;
      this.tell({ word, cells, tone: "late", text: t("that board was finished") });
    }
    if (thief || board.done) this.tracer.clear();
    if (board.done && !before.done) {
      playSound("reveal");
      announce(this.isLastBoard ? t("All found!") : t("Board cleared!"));
      this.pause = setTimeout(() => this.deal(this.world.board!), CLEARED_MS);
    }
  }

  private deal(board: MatchBoard): void {
    clearTimeout(this.pause);
    this.tracer.clear();
    const isNext = this.board?.match === board.match && this.board.number !== board.number;
    if (isNext) announce(t("Here is a new board"));
    [this.board, this.granted, this.pause] = [board, [], undefined];
  }

  private settle({ claim, outcome }: Settled): void {
    this.claims.dismissResults(); // A match shows each result as it comes, and keeps no list.
    const [{ word }, cells] = [claim, cellsOf(claim)];
    const thief = this.thiefOf(cells);
    if (succeeded(outcome)) {
      playSound("find");
      if (!thief && !this.shows(claim)) this.granted = [...this.granted, claim];
      this.tell({ word, cells, tone: "good", text: `+${outcome.points}` });
    } else if (outcome.result === "not_now") {
      toastTooLate(word);
    } else if (outcome.result === "not_a_word") {
      const blockedAt = this.lastSlide?.word === word && this.lastSlide.blockedAt;
      if (blockedAt && this.findAt(blockedAt)) return this.touchTaken(blockedAt);
      this.tell({ word, cells, tone: "bad", text: this.wrongWordText });
    } else if (thief) this.tellTaken(thief, cells);
    else this.tell({ word, cells, tone: "late", text: outcomeText(outcome) });
  }

  private thiefOf(cells: Trace): BoardFind | undefined {
    return this.sharesLetters ? undefined : cells.map((cell) => this.findAt(cell)).find(Boolean);
  }

  private tellTaken({ word, name }: BoardFind, cells: Trace): void {
    this.tell({ word, cells, tone: "late", text: t("{name} got there first", { name }) });
  }

  protected tell(verdict: Verdict): void {
    this.verdict = verdict;
    announce(`${spelled(verdict.word)}: ${verdict.text}`);
    setTimeout(() => this.verdict === verdict && (this.verdict = undefined), VERDICT_MS);
  }

  private dropEverything(): void {
    // The server answers for a claim that it has been sent.
    const unsent = this.claims.waiting.filter(({ sent }) => !sent).at(-1);
    const lost = this.tracer.isLongEnough ? this.tracer.word : unsent?.word;
    if (lost) toastTooLate(lost);
    this.tracer.clear();
    for (const claim of this.claims.waiting) this.claims.remove(claim);
  }
}

/** This is a toast, since the podium is about to take the board's place. */
function toastTooLate(word: string): void {
  toast(t("{word} came too late: the time was up", { word: upper(spelled(word)) }), "bad");
}
