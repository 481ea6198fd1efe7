<!-- @component Draws the player's trace, cursor and waiting claims over the map. -->
<script lang="ts">
  import { announce, toast } from "../../ui/notices.svelte";
  import { upper } from "../../ui/spoken.svelte";
  import { cellBox } from "../box";
  import Pin from "../map/Pin.svelte";
  import Ribbon from "../map/Ribbon.svelte";
  import { cellsOf } from "../paths";
  import { succeeded, type Settled } from "../play/claim-queue.svelte";
  import type { Play } from "../play/play.svelte";
  import { outcomeText } from "../play/wording";
  import { spelled } from "../spellings.svelte";

  /** This is long enough for a claimed word to be painted on its tile. */
  const CHEER_MS = 1200;

  const { play }: { play: Play } = $props();

  let cheered = $state.raw<Settled[]>([]);

  $effect(() =>
    play.claimQueue.settled.on((settled) => {
      const { claim, outcome } = settled;
      const won = succeeded(outcome);
      // A toast for each word of a picture would cover it.
      if (claim.offline || (won && claim.hinted && play.drawing))
        announce(`${spelled(claim.word)}: ${outcomeText(outcome)}`);
      else toast(`${upper(spelled(claim.word))}: ${outcomeText(outcome)}`, won ? "good" : "bad");
      if (!won) return;
      cheered = [...cheered, settled];
      setTimeout(() => (cheered = cheered.slice(1)), CHEER_MS);
    }),
  );
</script>

{#each play.claimQueue.waiting as claim (claim.id)}
  <Ribbon cells={cellsOf(claim)} ink={claim.ink} look="waiting" />
{/each}
{#each cheered as settled (settled)}
  {const cells = $derived(cellsOf(settled.claim))}
  <Ribbon {cells} ink={settled.claim.ink} look="plain" />
  {#if settled.outcome.points}
    <Pin box={cellBox(cells.at(-1)!)}>
      <b class="points" aria-hidden="true">+{settled.outcome.points}</b>
    </Pin>
  {/if}
{/each}
{#if play.picked}<Ribbon cells={cellsOf(play.picked)} ink={play.picked.ink} />{/if}
{#if play.trace.length}
  <Ribbon cells={play.trace} ink={play.traceInk} look={play.isWord ? "picked" : "draft"} />
{/if}
{#if play.aim}
  <Pin box={cellBox(play.aim.cell)}><div class={["aim", { finger: play.aim.finger }]}></div></Pin>
{/if}
{#if play.cursor}
  <Pin box={cellBox(play.trace.at(-1) ?? play.cursor)}><div class="cursor"></div></Pin>
{/if}

<style>
  .aim,
  .cursor {
    position: absolute;
    inset: 8%;
    border: 2px solid var(--muted);
    border-radius: 50%;
  }
  /* It is wide enough to show around a fingertip. */
  .finger {
    inset: calc(50% - 2.6rem);
    border: 4px solid var(--ink);
    background: #ffd45e66;
    animation: grip 0.2s var(--spring);
  }
  .cursor {
    inset: -3px;
    border: 3px solid var(--link);
    border-radius: 25%;
  }
  .points {
    position: absolute;
    bottom: 100%;
    left: 50%;
    padding: 0 0.5em;
    border: 2px solid var(--shadow);
    border-radius: 1em;
    background: var(--sun);
    color: var(--on-bright);
    translate: -50%;
    animation: rise 1.2s ease-out both;
  }
  @keyframes grip {
    from {
      transform: scale(0.4);
    }
  }
  @keyframes rise {
    from {
      transform: translateY(1em) scale(0.5);
    }
    20% {
      transform: scale(1.3);
    }
    to {
      transform: translateY(-1.5em);
    }
  }
</style>
