<!-- @component Lies over a Board, and takes its touches, clicks and keys. Screen readers get a grid. -->
<script lang="ts">
  import { announce } from "../../ui/notices.svelte";
  import { spoken, upper } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import { sameCell, type Cell } from "../box";
  import { arrowOf, isShortcut, keyName } from "../map/keys";
  import type { Point } from "../map/view";
  import { neighbour } from "../paths";
  import { indexIn } from "../play/trace";
  import { neighboursText } from "../play/wording";
  import { spelled } from "../spellings.svelte";
  import { boxOfBoard, letterAt, rowsOfCells, type BoardLetters } from "./letters";
  import type { TracedGame, Tracer } from "./tracer.svelte";

  /** A click this soon after a pointer has lifted belongs to it. Any other is a screen reader's. */
  const CLICK_MS = 400;

  interface Props {
    board: BoardLetters;
    game: TracedGame;
    tracer: Tracer;
    /** Cells that are known to begin a word. */
    starts?: Cell[];
  }

  const { board, game, tracer, starts = [] }: Props = $props();

  const box = $derived(boxOfBoard(board));
  let grid: HTMLElement;
  /** The cursor is counted from the board's corner, so that it stays put when the next is dealt. */
  let offset = $state.raw<Cell>([0, 0]);
  const cursor: Cell = $derived([
    box.x + Math.min(offset[0], box.width - 1),
    box.y + Math.min(offset[1], box.height - 1),
  ]);
  let pointer: number | undefined;
  let liftedAt = -Infinity;

  function describe(cell: Cell): string {
    const word = game.wordAt(cell);
    const letter = upper(letterAt(board, cell) ?? "") || t("the edge");
    if (word) return t("{letter}, in {word}", { letter, word: spelled(word) });
    return indexIn(starts, cell) < 0 ? letter : t("{letter}, which starts a word", { letter });
  }

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width } = grid.getBoundingClientRect();
    const side = width / box.width;
    return { x: box.x + (clientX - left) / side, y: box.y + (clientY - top) / side };
  }

  function onpointerdown(event: PointerEvent) {
    if (pointer !== undefined || event.button) return;
    grid.setPointerCapture((pointer = event.pointerId));
    tracer.down(pointOf(event));
  }

  function onpointermove(event: PointerEvent) {
    if (event.pointerId !== pointer) return;
    // A busy page merges moves, and the line between two of them may cut a bend.
    for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) tracer.move(pointOf(each));
  }

  function lift(event: PointerEvent) {
    if (event.pointerId !== pointer) return;
    [pointer, liftedAt] = [undefined, event.timeStamp];
    if (event.type === "pointerup") tracer.up();
    else tracer.cancel();
  }

  function focus([x, y]: Cell) {
    grid.children[y - box.y]?.children[x - box.x]?.closest("div")?.focus();
  }

  const ACTIONS: Record<string, () => void> = {
    " ": () => tracer.tap(cursor),
    enter: () => (tracer.trace.length ? tracer.submit() : tracer.tap(cursor)),
    backspace: () => tracer.undo(),
    escape: () => tracer.clear(),
    n: () => announce(neighboursText(cursor, describe)),
  };

  /** The board also gets the keys that are pressed while nothing has the focus. */
  function onkeydown(event: KeyboardEvent) {
    const isInside = grid.contains(event.target as Node);
    const direction = arrowOf(event);
    const action = ACTIONS[keyName(event)];
    const isSpare =
      event.target === document.body ||
      (direction >= 0 && (event.target as Element).matches("main button"));
    if (isShortcut(event) || !(isInside || isSpare) || (direction < 0 && !action)) return;
    event.preventDefault();
    if (action) {
      if (!event.repeat || event.key === "Backspace") action();
    } else if (tracer.trace.length) tracer.step(direction);
    else if (isInside) return focus(neighbour(cursor, direction));
    focus(tracer.trace.at(-1) ?? cursor);
  }
</script>

<svelte:body {onkeydown} />

<div
  class="cells"
  role="grid"
  tabindex="-1"
  translate="no"
  aria-label={t(
    "Board. Arrow keys move, Space starts a word, Enter claims it, and N says the neighbouring letters.",
  )}
  aria-multiselectable="true"
  aria-disabled={!game.isOpen}
  bind:this={grid}
  {onpointerdown}
  {onpointermove}
  onpointerup={lift}
  onpointercancel={lift}
  oncontextmenu={(event) => event.preventDefault()}
>
  {#each rowsOfCells(board) as row, j (j)}
    <div role="row">
      {#each row as cell, i (i)}
        <!-- svelte-ignore a11y_click_events_have_key_events (the body takes the keys) -->
        <div
          role="gridcell"
          tabindex={sameCell(cell, cursor) ? 0 : -1}
          aria-selected={indexIn(tracer.trace, cell) >= 0}
          onfocus={() => (offset = [i, j])}
          onclick={({ timeStamp }) => timeStamp - liftedAt > CLICK_MS && tracer.tap(cell)}
        >
          <span class="sr-only" lang={game.wordAt(cell) ? undefined : spoken.lang}>
            {describe(cell)}
          </span>
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .cells {
    position: absolute;
    inset: 0;
    display: grid;
    outline: none;
    cursor: pointer;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  [role="row"] {
    display: flex;
  }
  [role="gridcell"] {
    flex: 1;
    border-radius: 25%;
    outline-offset: -2px;
  }
</style>
