<!-- @component The map, and the controls that float over it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { saveFile } from "../ui/share";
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
  import Minimap from "./map/Minimap.svelte";
  import { cellAt } from "./map/view";
  import WorldMap from "./map/WorldMap.svelte";
  import ZoomButtons from "./map/ZoomButtons.svelte";
  import Panels, { type Panel } from "./panels/Panels.svelte";
  import { pressKey } from "./play/keyboard";
  import { Tutorial } from "./play/tutorial.svelte";
  import type { Settled } from "./play/claim-queue.svelte";
  import type { Play } from "./play/play.svelte";
  import { tracingTool } from "./play/pointer";
  import { runBackgroundTasks } from "./play/background.svelte";
  import { followChecklist } from "./world/checklist.svelte";
  import "./layout.css";

  const props: { play: Play } = $props();

  const play = untrack(() => props.play);
  const { world, camera } = play;
  const tutorial = new Tutorial(play);
  const tool = tracingTool(play, tutorial);
  const wide = new MediaQuery("(min-width: 60rem) and (min-height: 32rem)");
  const checklist = followChecklist(world);
  let map: WorldMap;
  let panel = $state<Panel>();
  let delivered = $state.raw<Settled[]>([]);
  const busy = $derived(play.trace.length > 0 || play.picked !== undefined);
  const open = (next?: Panel) => (panel = next);

  runBackgroundTasks(
    play,
    () => !play.trace.length && !panel && !play.claimQueue.waiting.length && !delivered.length,
  );

  // Players who are present when the last word is found are shown the summary.
  let wasUnfinished = false;
  $effect(() => {
    if (wasUnfinished && checklist.value?.summary) open("checklist");
    wasUnfinished = checklist.value?.summary === null;
  });

  // Closing a card removes its focused button, so the focus has to be put back.
  $effect(() => {
    if (!busy && untrack(() => play.cursor) && document.activeElement === document.body)
      map.focus();
  });

  /** The map's keys also work while nothing has the focus, and Escape does from any card. */
  function strayKey(event: KeyboardEvent) {
    const isForMap = event.target === document.body || event.key === "Escape";
    if (isForMap && !panel && !event.defaultPrevented) pressKey(play, event);
  }

  async function savePicture() {
    saveFile((await map.picture())!, `crowdwords_${cellAt(camera.view).join("_")}.png`);
  }
</script>

<svelte:body onkeydown={strayKey} />

<div class={["game", { wide: wide.current }]}>
  <div class="top">
    <TopBar {play} {open} />
  </div>
  <main style:--map-cursor={play.aim ? "pointer" : undefined}>
    <WorldMap
      {world}
      {camera}
      {tool}
      aria-label="Letter grid. Arrow keys move a cursor, Space starts a word, Enter claims it, N says the neighbouring letters, and H gives a hint."
      onkeydown={(event) => pressKey(play, event)}
      bind:this={map}
    >
      {#if tutorial.active && tutorial.example}<TutorialTrace
          trace={tutorial.example.trace}
          word={tutorial.example.word}
        />{/if}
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
      <OfflineResults claimQueue={play.claimQueue} bind:delivered />
      {#if !world.grid}
        {#if world.connection !== "connecting" && world.connection !== "online"}
          <p class="card unseen">This world will open as soon as its server can be reached.</p>
        {/if}
      {:else if play.trace.length}
        <TraceBar {play} />
      {:else if play.picked}
        {#key play.picked}<FindCard {play} path={play.picked} {open} />{/key}
      {:else if tutorial.active}
        <TutorialTip {play} {tutorial} />
      {/if}
      {#if wide.current || !busy}<Toolbar {play} {open} />{/if}
    </div>
    <div class="minimap card"><Minimap {world} {camera} /></div>
    <div class="zoom"><ZoomButtons {camera} /></div>
  </main>
  {#if wide.current}
    <div class="side"><Sidebar {play} checklist={checklist.value} /></div>
  {/if}
</div>

{#if panel}
  {#key panel}<Panels {panel} {play} {checklist} {open} onsave={savePicture} />{/key}
{/if}
