import { t } from "../../ui/text";

export const LAYOUTS = {
  full: { name: t("Full screen"), about: t("The game is the show.") },
  side: { name: t("Side column"), about: t("Beside another game.") },
  corner: { name: t("Corner"), about: t("Leaves room for a camera.") },
};

export type Layout = keyof typeof LAYOUTS;

const asked = new URLSearchParams(location.search);

/** The layout that this page's link names. */
export const layout: Layout =
  (Object.keys(LAYOUTS) as Layout[]).find((each) => each === asked.get("layout")) ?? "full";

/** A console's preview makes no sound. */
export const isPreview = asked.has("preview");
