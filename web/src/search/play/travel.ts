// Moves the camera to the spots that a player can ask for.

import { api, type ApiError, type Reply } from "../../net/api";
import { toast } from "../../ui/notices.svelte";
import { holdPress } from "../../ui/presses";
import { t } from "../../ui/text";
import { boxAround, clamp, EDGE } from "../box";
import { cellAt, PLAYABLE, READABLE } from "../map/view";
import { cellsOf, pathOf } from "../paths";
import type { Find } from "../replies";
import { crowdWithin } from "../world/crowd";
import type { Play } from "./play.svelte";

export function visitFind(play: Play, find: Find): void {
  const path = pathOf(find);
  play.pick(path);
  play.camera.flyToBox(boxAround(cellsOf(path)));
}

export async function visitFreeLetters({ world, camera }: Play): Promise<void> {
  // When zoomed far out, the middle of the screen is arbitrary, so the search starts at the origin.
  const [x, y] = cellAt(camera.view.scale < 1 ? { x: 0, y: 0 } : camera.view).map((n) =>
    clamp(n, -EDGE, EDGE - 1),
  );
  try {
    const asking = api<Reply<"/api/search/{world}/free">>(`${world.base}/free?x=${x}&y=${y}`);
    holdPress(asking);
    const spot = await asking;
    camera.flyTo({ ...spot, scale: camera.view.scale < 2 * PLAYABLE ? READABLE : undefined });
  } catch (error) {
    toast((error as ApiError).message, "bad");
  }
}

export async function visitEverything({
  world,
  camera,
}: Pick<Play, "world" | "camera">): Promise<void> {
  try {
    const { bounds } = await api<Reply<"/api/search/{world}/overview">>(`${world.base}/overview`);
    if (!bounds) return toast(t("Nobody has found a word yet. Be the first!"));
    const crowd = await crowdWithin(world, bounds);
    if (crowd !== bounds) toast(t("Other words lie too far out to show with these"));
    await camera.flyToBox(crowd);
  } catch (error) {
    toast((error as ApiError).message, "bad");
  }
}
