<!-- @component The map on a big screen. Its camera goes from find to find, lingering on each. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { middle, widen } from "../../search/box";
  import Pin from "../../search/map/Pin.svelte";
  import WorldMap from "../../search/map/WorldMap.svelte";
  import WordChip from "../../search/panels/WordChip.svelte";
  import type { Find } from "../../search/replies";
  import Rich from "../../ui/Rich.svelte";
  import { rich, t } from "../../ui/text";
  import { isOverlay } from "../screen/display";
  import { nextToShow } from "./following";
  import { boxOfFind, type HostedWorld } from "./hosted-world.svelte";

  const LINGER_MS = 4000;
  const ROWS_IN_VIEW = 14;

  const { hosted }: { hosted: HostedWorld } = $props();

  const { world, camera } = $derived(hosted);
  const height = $derived(camera.view.height);
  let chosen = $state.raw<Find>();
  // Its finder's name and its points may change while it is shown.
  const shown = $derived(
    world.status?.recent.find(({ serial }) => serial === chosen?.serial) ?? chosen,
  );
  let isLingering = $state(false);

  $effect(() => {
    if (isLingering) return;
    const next = nextToShow(world.status?.recent ?? [], shown);
    if (next?.serial === shown?.serial) return;
    [chosen, isLingering] = [next, true];
    setTimeout(() => (isLingering = false), LINGER_MS);
  });

  // A find that has just been erased, or whose finder has lost their name, must leave at once.
  const amendment = $derived(world.amendment);
  const isRecent = () => world.status?.recent.some(({ serial }) => serial === chosen?.serial);
  $effect(() => {
    if (amendment && !untrack(isRecent)) isLingering = false;
  });

  // The screen opens on its first find, since a flight there would fetch all that lies between.
  const isKnown = $derived(!!world.status);
  let hasOpened = false;
  $effect(() => {
    const place = chosen ? middle(boxOfFind(chosen)) : { x: 0, y: 0 };
    const scale = height / ROWS_IN_VIEW;
    if (!scale || !isKnown) return;
    untrack(() => camera[hasOpened ? "flyTo" : "jumpTo"]({ ...place, scale }));
    hasOpened = true;
  });
</script>

<div class={["frame", isOverlay ? "veiled" : "card"]}>
  <WorldMap {world} {camera} transparent={isOverlay}>
    {#if shown}<Pin box={widen(boxOfFind(shown), 0.2)}><div class="ring"></div></Pin>{/if}
  </WorldMap>
  {#key chosen}
    <p class="card caption">
      {#if world.status?.frozen}
        <b>{t("Paused by the host")}</b>
      {:else if shown}
        <Rich
          text={rich("<who>{name}</who> found <chip>{word}</chip>", {
            name: shown.name,
            word: shown.word,
          })}
        >
          {#snippet who(text)}<b translate="no">{text}</b>{/snippet}{#snippet chip(word)}<WordChip
              {word}
              ink={shown?.ink}
            />{/snippet}
        </Rich>
        {#if shown.points}+{shown.points}{/if}
      {:else}
        {t("Trace a word. It may bend!")}
      {/if}
    </p>
  {/key}
</div>

<style>
  .frame {
    position: relative;
    overflow: hidden;
  }
  .caption {
    position: absolute;
    inset: auto 0.8rem 1rem;
    width: fit-content;
    margin: auto;
    padding: 0.4em 0.9em;
    font-size: 1.45rem;
    text-align: center;
    animation: rise 0.4s var(--spring);
  }
  @keyframes rise {
    from {
      transform: translateY(2rem);
    }
  }
  /* The background is opaque enough to read the letters over any video. */
  .veiled::before {
    content: "";
    position: absolute;
    inset: 0;
    background: var(--paper);
    opacity: 0.6;
  }
  .veiled {
    border-radius: 1.25rem;
  }
  .ring {
    height: 100%;
    border: 0.15rem solid var(--ink);
    border-radius: 1rem;
  }
</style>
