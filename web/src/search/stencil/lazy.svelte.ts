// The only part of the stencils that loads with the page.

import { untrack } from "svelte";
import { reloadSoon } from "../../net/upgrades";
import { toast } from "../../ui/notices.svelte";
import { t } from "../../ui/text";
import { address } from "../play/address.svelte";
import type { Play } from "../play/play.svelte";
import type * as Parts from "./parts";

/**
 * Loads the stencils when the drawing mode opens, as a link with a stencil makes it do. They exist
 * only while it is open. Call it while a component starts.
 */
export function stencilsWhileDrawing(play: Play, focusMap: () => void) {
  let parts = $state.raw<typeof Parts>();
  let stencils = $state.raw<Parts.Stencils>();
  let hasFailed = $state(false);

  $effect(() => {
    if (address.stencil !== undefined) play.drawing = true;
  });
  $effect(() => {
    if (!play.drawing) return void (address.stencil = stencils = undefined);
    const { Stencils } = parts ?? {};
    if (Stencils) return void (stencils = untrack(() => new Stencils(play, focusMap)));
    import("./parts").then(
      (loaded) => (parts = loaded),
      () => {
        hasFailed = true;
        toast(t("Stencils will load once the server can be reached"), "bad");
      },
    );
  });
  // A browser may never fetch a module again once it has failed.
  $effect(() => {
    if (hasFailed && play.drawing && play.world.connection === "online") return reloadSoon();
  });

  return {
    get parts() {
      return parts;
    },
    get stencils() {
      return stencils;
    },
  };
}
