// The inks that a word can be claimed in. Their numbers are stored, so they never change.

import { t } from "../ui/text";
import { inkColour } from "./render/palette";

export interface Ink {
  /** From 1 to 15. Inks 3 to 12 are the colours of words of those lengths. */
  number: number;
  /** Written as `#rrggbb`. */
  colour: string;
  name: string;
}

const NAMES: [number, string][] = [
  [11, t("Red")],
  [6, t("Orange")],
  [5, t("Yellow")],
  [10, t("Lime")],
  [14, t("Green")],
  [4, t("Mint")],
  [9, t("Sky blue")],
  [15, t("Blue")],
  [3, t("Lavender")],
  [8, t("Purple")],
  [7, t("Pink")],
  [13, t("Brown")],
  [1, t("Black")],
  [12, t("Grey")],
  [2, t("White")],
];

/** Every ink, in the order in which they are offered. */
export const INKS: Ink[] = NAMES.map(([number, name]) => ({
  number,
  colour: inkColour(number),
  name,
}));

export const inkName = (ink: number): string => INKS.find(({ number }) => number === ink)!.name;
