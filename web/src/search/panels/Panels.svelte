<!-- @component Shows whichever panel is open, as a sheet. -->
<script lang="ts" module>
  export type Panel =
    | "help"
    | "explore"
    | "standings"
    | "you"
    | "checklist"
    | "reportSpot"
    | "reportWord"
    | "name"
    | "timelapse";
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import type { Fetched } from "../../net/fetched.svelte";
  import NameSheet from "../../ui/NameSheet.svelte";
  import OwnWords from "../../lesson/OwnWords.svelte";
  import { placeInPath } from "../../net/places";
  import Sheet from "../../ui/Sheet.svelte";
  import { t } from "../../ui/text";
  import type { Play } from "../play/play.svelte";
  import { visitFind } from "../play/travel";
  import type { Checklist, Find } from "../replies";
  import TimelapseSheet from "../timelapse/TimelapseSheet.svelte";
  import Explore from "./Explore.svelte";
  import Help from "./Help.svelte";
  import Leaders from "./Leaders.svelte";
  import Report from "./Report.svelte";
  import Summary from "./Summary.svelte";
  import WordList from "./WordList.svelte";
  import You from "./You.svelte";

  interface Props {
    panel: Panel;
    play: Play;
    checklist: Fetched<Checklist | undefined>;
    /** Opens another panel, or closes the sheet when given none. */
    open: (panel?: Panel) => void;
    onsave: () => void;
  }

  const { panel, play, checklist, open, onsave }: Props = $props();

  const titles = $derived({
    help: t("How to play"),
    explore: t("Explore"),
    standings: t("Standings"),
    you: play.account.standing?.name ?? t("My words"),
    checklist: t("Word list"),
    reportSpot: t("Report this spot"),
    reportWord: t("Report this word"),
  });

  function onvisit(find: Find) {
    open();
    visitFind(play, find);
  }

  // The player's own name and rank show only in one sheet, so only it follows them.
  const { world, account } = $derived(play);
  const news = $derived(`${world.amendment}/${world.status?.totals.words}`);
  $effect(() => {
    if (panel === "you" && news) untrack(() => account.refresh());
  });
</script>

{#if panel === "name"}
  <NameSheet
    base={world.base}
    nickname={account.me.value?.nickname}
    onsaved={account.me.changed}
    onclose={() => open()}
  />
{:else if panel === "timelapse"}
  <TimelapseSheet {world} view={play.camera.view} onclose={() => open()} />
{:else}
  <Sheet title={titles[panel]} onclose={() => open()}>
    {#if panel === "help"}
      <Help {play} onname={() => open("name")} />
    {:else if panel === "explore"}
      <Explore {play} {open} {onvisit} {onsave} />
    {:else if panel === "standings"}
      <Leaders {world} />
    {:else if panel === "you"}
      <You {play} {onvisit} onrename={() => open("name")} />
    {:else if panel === "reportSpot" || panel === "reportWord"}
      <Report
        {play}
        word={panel === "reportWord" ? play.picked : undefined}
        onclose={() => open()}
      />
    {:else if checklist.value}
      {const { summary, total } = $derived(checklist.value)}
      {#if summary}<Summary {world} {summary} {total} you={play.account.standing?.player} />{/if}
      {#if summary}<OwnWords place={placeInPath()} crowd={world.status?.players} />{/if}
      <div><WordList checklist={checklist.value} {onvisit} /></div>
    {:else}
      <p class="muted">{checklist.error?.message ?? t("Loading…")}</p>
    {/if}
  </Sheet>
{/if}
