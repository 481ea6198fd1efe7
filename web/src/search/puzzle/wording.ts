import { t } from "../../ui/text";
import type { PuzzleSettings } from "../replies";

/** How the words of each difficulty run. */
export const SHAPES: Record<PuzzleSettings["difficulty"], string> = {
  straight: t("Words run across or down."),
  bends: t("Each word turns one corner."),
  winding: t("Words wind up, down, left and right."),
};
