import { DX, DY } from "../paths";
import type { Camera } from "./camera.svelte";

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const ZOOMS: Record<string, number> = { "+": 2, "=": 2, "-": 0.5, _: 0.5 };
const PAN_PIXELS = 160;

/** Keys such as Ctrl+R are left to the browser. */
export const isShortcut = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.altKey;

/** A key's name in lower case. On a Greek or Russian keyboard, a letter goes by its Latin one. */
export const keyName = ({ key, code }: KeyboardEvent): string =>
  (/^(?!\p{sc=Latin})\p{L}$/u.test(key) ? code.replace("Key", "") : key).toLowerCase();

/** The direction of an arrow key, or -1. */
export const arrowOf = (event: KeyboardEvent): number => ARROWS.indexOf(event.key);

/** Pans with the arrow keys, and zooms with plus and minus. */
export function steer(camera: Camera, event: KeyboardEvent): void {
  const direction = arrowOf(event);
  const factor = ZOOMS[event.key];
  if (isShortcut(event) || (direction < 0 && !factor)) return;
  event.preventDefault();
  if (factor) return camera.zoomBy(factor);
  camera.nudge(-DX[direction]! * PAN_PIXELS, -DY[direction]! * PAN_PIXELS);
}
