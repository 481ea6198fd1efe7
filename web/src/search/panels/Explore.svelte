<script lang="ts">
  import { untrack } from "svelte";
  import { api, type Reply } from "../../net/api";
  import { Fetched } from "../../net/fetched.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { share as shareIcon } from "../../ui/icons";
  import { prepareInvite } from "../../ui/share";
  import { t } from "../../ui/text";
  import { EDGE, onGrid } from "../box";
  import { download, expand, flag, replay, sparkle, target } from "../icons";
  import { cellAt, centreOf, READABLE } from "../map/view";
  import { paced } from "../paced.svelte";
  import { address, readStencil, readViewpoint, writeViewpoint } from "../play/address.svelte";
  import type { Play } from "../play/play.svelte";
  import { visitEverything, visitFreeLetters } from "../play/travel";
  import type { Find } from "../replies";
  import Finds from "./Finds.svelte";
  import type { Panel } from "./Panels.svelte";

  /** New finds move the rows, which must stay still for long enough to be pressed. */
  const STILL_MS = 5000;

  interface Props {
    play: Play;
    open: (panel?: Panel) => void;
    onvisit: (find: Find) => void;
    onsave: () => void;
  }

  const { play, open, onvisit, onsave }: Props = $props();

  const { world, camera } = $derived(play);
  const here = $derived(cellAt(camera.view).join(", "));
  const invite = prepareInvite(
    "search",
    untrack(() => world.id),
  );
  const words = paced(() => world.status?.totals.words, STILL_MS);
  const recent = new Fetched(
    () => api<Reply<"/api/search/{world}/recent">>(`${world.base}/recent`),
    {
      after: () => `${world.amendment}/${words()}`,
    },
  );
  let typed = $state("");
  let problem = $state("");

  function go(event: SubmitEvent) {
    event.preventDefault();
    const viewpoint = readViewpoint(typed);
    // "1,000, 20" would otherwise pass for a position and a zoom.
    if (!viewpoint || (viewpoint.scale && !typed.includes("#"))) {
      problem = t("Type two numbers, such as 120, -45.");
    } else if (!onGrid(cellAt(viewpoint))) {
      problem = t("The world ends {count, number} cells from its centre.", { count: EDGE });
    } else {
      camera.flyTo(
        viewpoint.scale ? viewpoint : { ...centreOf(cellAt(viewpoint)), scale: READABLE },
      );
      address.stencil = readStencil(typed) ?? address.stencil;
      open();
    }
  }

  const closing = (action: () => unknown) => () => {
    open();
    action();
  };
</script>

{#snippet action(label: string, icon: string, onclick: () => void)}
  <button class="button" {onclick}><Icon path={icon} />{label}</button>
{/snippet}

<form onsubmit={go}>
  <label for="coordinates">
    {t("Go to coordinates")} <span class="muted">{t("(you’re at {here})", { here })}</span>
  </label>
  <input
    id="coordinates"
    class="field"
    placeholder="x, y"
    autocomplete="off"
    enterkeyhint="go"
    aria-describedby="coordinates-problem"
    bind:value={typed}
  />
  <button class="button primary">{t("Go")}</button>
  <p id="coordinates-problem" role="alert">{problem}</p>
</form>
<div class="actions">
  {@render action(
    t("Centre"),
    target,
    closing(() => camera.flyTo({ x: 0, y: 0, scale: READABLE })),
  )}
  {@render action(
    t("Every word"),
    expand,
    closing(() => visitEverything(play)),
  )}
  {@render action(
    t("Free letters"),
    sparkle,
    closing(() => visitFreeLetters(play)),
  )}
  {@render action(t("Share view"), shareIcon, () => invite(`#${writeViewpoint(camera.view)}`))}
  {@render action(t("Save picture"), download, closing(onsave))}
  {@render action(t("Time-lapse"), replay, () => open("timelapse"))}
  {@render action(t("Report spot"), flag, () => open("reportSpot"))}
</div>
<h3>{t("Recent finds")}</h3>
<Finds
  finds={recent.value?.finds ?? world.status?.recent ?? []}
  {onvisit}
  none={t("Nothing yet. Be the first!")}
/>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    column-gap: 0.5rem;
  }
  label,
  p {
    grid-column: 1 / -1;
    font-size: 0.9rem;
    font-weight: 700;
  }
  label {
    margin-bottom: 0.3rem;
  }
  label span {
    font-weight: 450;
  }
  p {
    color: var(--danger);
  }
  .actions {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.65rem 0.5rem;
  }
  .actions .button {
    flex-direction: column;
    gap: 0.1rem;
    padding: 0.55rem 0 0.4rem;
    font-size: 0.875rem;
  }
  .actions .button:last-child {
    grid-column: 1 / -1;
    flex-direction: row;
    gap: 0.4rem;
  }
  h3 {
    margin-block: 0.4rem -0.5rem;
  }
</style>
