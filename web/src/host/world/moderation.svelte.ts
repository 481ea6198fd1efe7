import type { Reply } from "../../net/api";
import { cellBox, middle, type Box, type Cell } from "../../search/box";
import type { Find } from "../../search/replies";
import { t } from "../../ui/text";
import { Bans, type Person } from "../console/bans.svelte";
import { boxOfFind, type HostedWorld } from "./hosted-world.svelte";

type Erased = Reply<"/api/search/{world}/erase", "post">;

/** Holds the host's selection on a world's map, and erases, restores and bans. */
export class Moderation {
  readonly bans: Bans;
  /** While this is on, a drag draws a rectangle. */
  isErasing = $state(false);
  area = $state.raw<Box>();
  cell = $state.raw<Cell>();
  /** This page's latest erasure, for a quick undo. */
  latest = $state.raw<Erased>();

  constructor(private hosted: HostedWorld) {
    this.bans = new Bans(hosted.host);
  }

  point(at: { area?: Box; cell?: Cell } = {}): void {
    [this.area, this.cell, this.latest] = [at.area, at.cell, undefined];
  }

  visitCell(cell: Cell): void {
    this.point({ cell });
    this.hosted.camera.flyTo({ ...middle(cellBox(cell)), scale: 28 });
  }

  visitFind(find: Find): void {
    this.point({ cell: [find.x, find.y] });
    this.hosted.camera.flyToBox(boxOfFind(find));
  }

  eraseBox = (box: Box): Promise<boolean> => this.erase("/erase", box);

  eraseAllBy = ({ id }: Person): Promise<boolean> => this.erase(`/players/${id}/erase`, {});

  async undo(id: number): Promise<void> {
    await this.hosted.host.change(
      `/erasures/${id}/undo`,
      { method: "POST" },
      ({ restored, skipped }: Reply<"/api/search/{world}/erasures/{erasure}/undo", "post">) =>
        skipped
          ? t(
              "{restored, plural, one {# word} other {# words}} back; {skipped, number} had been taken since",
              { restored, skipped },
            )
          : t("{restored, plural, one {# word} other {# words}} back", { restored }),
    );
    if (this.latest?.id === id) this.latest = undefined;
  }

  private erase(path: string, body: object): Promise<boolean> {
    return this.hosted.host.change(path, { body }, (reply: Erased) => {
      this.point();
      [this.latest, this.isErasing] = [reply, false];
      return reply.erased
        ? t("{count, plural, one {# word erased} other {# words erased}}", { count: reply.erased })
        : t("There was nothing to erase");
    });
  }
}
