<!-- @component The map, and the controls that float over it. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { toast } from "../ui/notices.svelte";
  import { saveFile } from "../ui/share";
  import { t } from "../ui/text";
  import Awards from "./controls/Awards.svelte";
  import TutorialTip from "./controls/TutorialTip.svelte";
  import OfflineResults from "./controls/OfflineResults.svelte";
  import Toolbar from "./controls/Toolbar.svelte";
  import TutorialTrace from "./controls/TutorialTrace.svelte";
  import FindCard from "./controls/FindCard.svelte";
  import Overlays from "./controls/Overlays.svelte";
  import Sidebar from "./controls/Sidebar.svelte";
  import TopBar from "./controls/TopBar.svelte";
  import TraceBar from "./controls/TraceBar.svelte";
  import WordStrip from "./controls/WordStrip.svelte";
  import DrawCard from "./draw/DrawCard.svelte";
  import Minimap from "./map/Minimap.svelte";
  import { cellAt } from "./map/view";
  import WorldMap from "./map/WorldMap.svelte";
  import ZoomButtons from "./map/ZoomButtons.svelte";
  import Panels, { type Panel } from "./panels/Panels.svelte";
  import { pressKey } from "./play/keyboard";
  import { Tutorial } from "./play/tutorial.svelte";
  import type { Play } from "./play/play.svelte";
  import { tracingTool } from "./play/pointer";
  import { runBackgroundTasks } from "./play/background.svelte";
  import { stencilsWhileDrawing } from "./stencil/lazy.svelte";
  import { followChecklist } from "./world/checklist.svelte";
  import "./layout.css";

  const props: { play: Play } = $props();

  const play = untrack(() => props.play);
  const { world, camera } = play;
  const tutorial = new Tutorial(play);
  const tracing = tracingTool(play, tutorial);
  const lazy = stencilsWhileDrawing(play, () => map.focus());
  const { parts, stencils } = $derived(lazy);
  const tool = $derived(stencils?.toolOver(tracing) ?? tracing);
  const hasSheet = $derived.by(() => !!panel || !!stencils?.isSheetOpen);
  const wide = new MediaQuery("(min-width: 60rem) and (min-height: 32rem)");
  const checklist = followChecklist(world);
  let map = $state.raw<WorldMap>()!;
  const hasOpened = $derived(!!map?.hasOpened());
  let panel = $state<Panel>();
  let hasWordsAround = $state(false);
  let wantsPicture = $state(false);
  const busy = $derived(play.trace.length > 0 || play.picked !== undefined);
  const open = (next?: Panel) => (panel = next);

  runBackgroundTasks(
    play,
    () => hasOpened,
    () =>
      !play.trace.length &&
      !hasSheet &&
      !stencils?.editing &&
      !play.claimQueue.waiting.length &&
      !play.claimQueue.results.length,
  );

  // Players who are present when the last word is found are shown the summary.
  let wasUnfinished = false;
  $effect(() => {
    if (wasUnfinished && checklist.value?.summary) panel ??= "checklist";
    wasUnfinished = checklist.value?.summary === null;
  });

  // A newcomer is asked for a name once, and may play on without one.
  let wasAsked = false;
  $effect(() => {
    const needsName = play.account.me.value?.nickname === null && world.connection === "online";
    if (!needsName || busy || hasSheet || wasAsked) return;
    wasAsked = true;
    open("name");
  });

  // After a flight the keys belong to the map, once any sheet has closed.
  $effect(() => camera.flights.on(() => tick().then(() => map?.focus())));

  // Closing a card removes its focused button, so the focus has to be put back.
  $effect(() => {
    if (!busy && untrack(() => play.cursor) && document.activeElement === document.body)
      map.focus();
  });

  // The Draw button and the card that it opens replace one another, and so does their focus.
  let wasDrawing = false;
  $effect(() => {
    if (play.drawing !== wasDrawing && document.activeElement === document.body) {
      const next = play.drawing ? ".bottom input:checked" : ".bottom [data-draw]";
      document.querySelector<HTMLElement>(next)?.focus();
    }
    wasDrawing = play.drawing;
  });

  $effect(() => void document.body.classList.toggle("drawing", play.drawing));

  function press(event: KeyboardEvent) {
    stencils?.pressKey(event);
    if (!event.defaultPrevented) pressKey(play, event);
  }

  /** The map also gets the keys that the focused element has no use for. */
  function strayKey(event: KeyboardEvent) {
    const { key, target, defaultPrevented } = event;
    const isSpare = (target as Element).matches("button, a") && key !== " " && key !== "Enter";
    if (hasSheet || defaultPrevented || !(target === document.body || key === "Escape" || isSpare))
      return;
    press(event);
    if (event.defaultPrevented && isSpare) map.focus();
  }

  /** A clicked button would keep the focus, and Enter or Space would press it again. */
  function strayClick({ detail, target }: MouseEvent) {
    if (detail && (target as Element).closest(".game button")) map.focus();
  }

  $effect(() => {
    const isCutOff = world.connection !== "online" && world.connection !== "connecting";
    if (!wantsPicture || !(isCutOff || map.isComplete())) return;
    wantsPicture = false;
    const name = `crowdwords_${cellAt(camera.view).join("_")}.png`;
    void map.picture().then((picture) => saveFile(picture!, name));
    if (isCutOff) toast(t("You’re offline, so the picture may lack some words"));
  });

  function savePicture() {
    wantsPicture = true;
    if (!map.isComplete()) toast(t("The picture will be saved once its words have loaded"));
  }
</script>

<svelte:body onkeydown={strayKey} onclickcapture={strayClick} />

<div class={["game", { wide: wide.current }]} data-dictionary={!!play.dictionary}>
  <div class="top">
    <TopBar {play} {open} />
  </div>
  <main>
    <WorldMap
      {world}
      {camera}
      {tool}
      style={play.aim && "cursor: pointer"}
      aria-label={t(
        "Letter grid. Arrow keys move a cursor, Space starts a word, Enter claims it, N says the neighbouring letters, and H gives a hint.",
      )}
      onkeydown={press}
      bind:this={map}
    >
      {#if tutorial.active && tutorial.example && !play.drawing}<TutorialTrace
          trace={tutorial.example.trace}
          word={tutorial.example.word}
        />{/if}
      {#if parts && stencils}<parts.Layer {stencils} />{/if}
      <Overlays {play} />
    </WorldMap>
    {#if checklist.value && !wide.current}
      <div class="strip">
        <WordStrip checklist={checklist.value} onclick={() => open("checklist")} />
      </div>
    {/if}
    <div class="clearing" bind:this={camera.clearing}></div>
    <div class="bottom">
      <Awards {world} />
      {#if !world.grid}
        {#if world.connection !== "connecting" && world.connection !== "online"}
          <p class="card unseen">
            {t("This world will open as soon as its server can be reached.")}
          </p>
        {/if}
      {:else if parts && stencils?.editing}
        {#key stencils.editing}
          <parts.EditCard editing={stencils.editing} ground={stencils.ground()} />
        {/key}
      {:else if play.trace.length}
        <TraceBar {play} />
      {:else if play.picked}
        {#key play.picked}
          <FindCard {play} path={play.picked} checklist={checklist.value} {open} />
        {/key}
      {:else if play.claimQueue.results.length}
        <OfflineResults claimQueue={play.claimQueue} />
      {:else if play.drawing}
        {#snippet progress()}
          {#if parts && stencils}<parts.Progress {stencils} />{/if}
        {/snippet}
        <DrawCard
          {play}
          onreplay={() => open("timelapse")}
          onsave={savePicture}
          problem={stencils?.problem}
          top={stencils?.stencil && progress}
        >
          {#if parts && stencils}<parts.Tools {stencils} />{/if}
        </DrawCard>
      {:else if tutorial.active}
        <TutorialTip {play} {tutorial} />
      {/if}
      {#if !play.drawing && (wide.current || !play.picked)}<Toolbar
          {play}
          {open}
          covered={!wide.current && busy}
        />{/if}
    </div>
    <div class="minimap card" style:visibility={hasWordsAround ? undefined : "hidden"}>
      {#if hasOpened}<Minimap {world} {camera} onwords={(has) => (hasWordsAround = has)} />{/if}
    </div>
    <div class="zoom"><ZoomButtons {camera} /></div>
  </main>
  {#if wide.current}
    <div class="side"><Sidebar {play} checklist={checklist.value} /></div>
  {/if}
</div>

{#if parts && stencils?.isSheetOpen}<parts.StencilSheet {stencils} />{/if}
{#if panel}
  {#key panel}<Panels {panel} {play} {checklist} {open} onsave={savePicture} />{/key}
{/if}
