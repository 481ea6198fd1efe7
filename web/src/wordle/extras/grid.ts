import { placeInPath } from "../../net/places";
import { prepareLink, share } from "../../ui/share";
import { t } from "../../ui/text";
import { emojiGrid } from "../marks";
import type { Room } from "../room";
import { titleOf } from "../wording";

const roomId = placeInPath().id;

/** Only `main` gets a link: a room's code lets anyone in, and grids are posted in public. */
const link = roomId === "main" ? prepareLink("wordle", roomId) : undefined;

export function shareGrid({ info, game, rows }: Room): Promise<void> {
  const grid = emojiGrid(titleOf(info.title), game, rows);
  return share(link ? `${grid}\n${link.url}` : grid, t("Result copied"));
}
