import { announce, announceIn } from "../../ui/notices.svelte";
import { spoken, upper } from "../../ui/spoken.svelte";
import { t } from "../../ui/text";
import { cellBox, contains, onGrid, type Cell } from "../box";
import { arrowOf, isShortcut, keyName, steer } from "../map/keys";
import { boxOf, cellAt, PLAYABLE, READABLE } from "../map/view";
import { cellsOf, neighbour } from "../paths";
import { spelled } from "../spellings.svelte";
import type { Play } from "./play.svelte";
import { stepped } from "./trace";
import { blockedText, neighboursText, remarkOn, spelledOut } from "./wording";

/** Lets the keyboard play with a cursor, and announces each letter that the cursor reaches. */
export function pressKey(play: Play, event: KeyboardEvent): void {
  if (isShortcut(event) || !play.world.grid) return;
  const direction = arrowOf(event);
  const action = ACTIONS[keyName(event)];
  const isPanning = event.shiftKey || play.camera.view.scale < PLAYABLE;
  if (direction >= 0 ? isPanning : !action) return steer(play.camera, event);
  event.preventDefault();
  if (!action) move(play, direction);
  // A held Enter would claim a word and go on to open it.
  else if (!event.repeat || event.key === "Backspace") action(play);
}

const ACTIONS: Record<string, (play: Play) => void> = {
  " ": choose,
  enter(play) {
    if (!play.trace.length) choose(play);
    else if (play.canClaim) play.claim();
    else sayTrace(play);
  },
  backspace(play) {
    play.setTrace(play.trace.slice(0, -1));
    play.cursor = play.trace.at(-1) ?? play.cursor;
    sayTrace(play);
  },
  escape(play) {
    play.setTrace([]);
    sayTrace(play);
  },
  h: (play) => play.hint(),
  n: (play) => announce(neighboursText(cursorOf(play), (cell) => describe(play, cell))),
};

/** The end of the trace, or else the cursor, or the middle of the screen if that is out of sight. */
export function cursorOf({ trace, cursor, camera }: Play): Cell {
  const view = camera.goal ?? camera.view;
  return trace.at(-1) ?? (cursor && contains(boxOf(view), cellBox(cursor)) ? cursor : cellAt(view));
}

function move(play: Play, direction: number): void {
  const from = cursorOf(play);
  const { trace } = play;
  // The first press only shows where the cursor is.
  const to = trace.length || from === play.cursor ? neighbour(from, direction) : from;
  if (trace.length) {
    play.setTrace(stepped(trace, to, play.isFree));
    if (play.trace !== trace) sayTrace(play);
    else announce(blockedText(trace));
    play.cursor = play.trace.at(-1)!;
  } else {
    play.cursor = onGrid(to) ? to : from;
    announceIn(play.isFree(to) ? spoken.lang : undefined, describe(play, to));
  }
  play.camera.reveal(cellBox(play.cursor));
}

function choose(play: Play): void {
  const { camera } = play;
  if (camera.view.scale < PLAYABLE) return camera.flyTo({ ...camera.view, scale: READABLE });
  play.choose((play.cursor = cursorOf(play)));
  if (!play.picked) sayTrace(play);
}

function describe(play: Play, cell: Cell): string {
  if (!onGrid(cell)) return t("the edge of the world");
  const grid = play.world.grid!;
  const path = play.pathAt(cell);
  const letter = upper(grid.spell([cell]));
  return path
    ? t("{letter}, in {word}", { letter, word: spelled(grid.spell(cellsOf(path))) })
    : letter;
}

function sayTrace(play: Play): void {
  const { word } = play;
  announce(word ? `${spelledOut(word)}. ${remarkOn(play)}` : t("Nothing traced"));
}
