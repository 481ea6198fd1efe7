import { apiAsPlayer } from "../../net/identity";
import { t } from "../../ui/text";
import type { BoardRibbon } from "../board/Board.svelte";
import { cellsOfWord, spell } from "../board/letters";
import { Match } from "../match/match.svelte";
import type { Trace } from "../play/trace";
import { RIBBON_COLOURS } from "../render/palette";
import type { MatchBoard } from "../replies";
import { useSpellings } from "../spellings.svelte";
import type { World } from "../world/world.svelte";
import { SHAPES } from "./wording";

/** The colour of a word's ribbon, and of its place in the list. */
export const colourAt = (position: number): string =>
  RIBBON_COLOURS[position % RIBBON_COLOURS.length]!;

/** A pupil's part in a puzzle, which is a match on boards of their own. */
export class Puzzle extends Match {
  override readonly sharesLetters = true;

  constructor(world: World) {
    super(world);
    $effect(() => {
      void world.words; // A new description replaces the spellings, and a puzzle's has none.
      const known = this.board?.puzzle?.words.filter(({ word }) => word) ?? [];
      useSpellings(Object.fromEntries(known.map(({ word, spelling }) => [word, spelling])));
    });
  }

  override isMine = (): boolean => true;

  override get isLastBoard(): boolean {
    const list = this.board?.puzzle;
    return !!list && list.part === list.parts && !list.outdated;
  }

  /** The pupil has every word, and has had a moment to see it. */
  get isFinished(): boolean {
    return this.hasBoard && this.board!.done && this.isLastBoard && !this.pause;
  }

  override get advice(): string {
    const list = this.board?.puzzle;
    if (!list || !this.isOpen) return this.world.status?.frozen ? super.advice : "";
    const found = list.words.filter((each) => each.found).length;
    if (found % 2) return t("Stuck? Pick one from the list for its first letter.");
    const shape = SHAPES[list.difficulty];
    return list.found ? shape : `${t("Slide through a word.")} ${shape}`;
  }

  override claim(cells: Trace): void {
    const word = spell(this.board!, cells);
    if (this.shows({ word })) this.tell({ word, cells, tone: "late", text: t("is already yours") });
    else super.claim(cells);
  }

  override ribbonsOn({ finds, puzzle }: MatchBoard): BoardRibbon[] {
    const colourOf = (word: string) => colourAt(puzzle!.words.findIndex((w) => w.word === word));
    return [
      ...finds.map((find) => ({
        cells: cellsOfWord(find),
        colour: colourOf(find.word),
        look: "new" as const,
      })),
      ...this.pending.map((cells) => ({ cells, colour: "#e0ceb8", look: "waiting" as const })),
    ];
  }

  /** Throws an ApiError. The board that shows the letter comes over the socket. */
  async askForHint(word: number): Promise<void> {
    await apiAsPlayer(`${this.world.base}/hints`, { body: { board: this.board!.number, word } });
  }

  /** A word that was traced through another's letters is shown where it was hidden. */
  protected override shows({ word }: { word: string }): boolean {
    return !!this.board?.finds.some((find) => find.word === word);
  }

  protected override get wrongWordText(): string {
    return t("not on the list");
  }
}
