<!-- @component A fingertip that traces a word on the map, over and over. -->
<script lang="ts">
  import { boxAround } from "../box";
  import Letters from "../map/Letters.svelte";
  import { centreLine, centres } from "../map/overlays";
  import Pin from "../map/Pin.svelte";
  import type { Trace } from "../play/trace";

  const { trace, word }: { trace: Trace; word: string } = $props();

  const box = $derived(boxAround(trace));
  const line = $derived(centreLine(trace, box));
</script>

<Pin {box}>
  <svg class="example" viewBox="0 0 {box.width * 100} {box.height * 100}" aria-hidden="true">
    <path class="route" d={line} />
    <path class="drawn" d={line} pathLength="1" />
    <path class="tip" d={line} pathLength="1" />
    <Letters points={centres(trace, box)} {word} />
  </svg>
</Pin>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    color: var(--ink);
  }
  path {
    fill: none;
    stroke: var(--pink);
    stroke-width: 80;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .route {
    opacity: 0.25;
  }
  .drawn,
  .tip {
    animation: trace 3s ease-in-out infinite;
  }
  .drawn {
    opacity: 0.4;
    stroke-dasharray: 1 2;
  }
  /* A dash of no length is drawn as a dot, which moves with the end of the line. */
  .tip {
    opacity: 0.35;
    stroke: var(--link);
    stroke-width: 108;
    stroke-dasharray: 0 3;
    animation-name: ride;
  }
  @keyframes ride {
    0%,
    25% {
      stroke-dashoffset: -0.001;
    }
    80%,
    100% {
      stroke-dashoffset: -0.999;
    }
  }
  @keyframes trace {
    0%,
    25% {
      stroke-dashoffset: 0.999;
    }
    80%,
    100% {
      stroke-dashoffset: 0.001;
    }
  }
</style>
