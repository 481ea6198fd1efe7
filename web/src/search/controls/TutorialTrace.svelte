<!-- @component A fingertip that traces a word on the map, over and over. On a phone it taps first. -->
<script lang="ts">
  import { boxAround } from "../box";
  import Letters from "../map/Letters.svelte";
  import { centreLine, centres } from "../map/overlays";
  import Pin from "../map/Pin.svelte";
  import type { Trace } from "../play/trace";

  const { trace, word }: { trace: Trace; word: string } = $props();

  const box = $derived(boxAround(trace));
  const points = $derived(centres(trace, box));
  const line = $derived(centreLine(trace, box));
</script>

<Pin {box}>
  <svg class="example" viewBox="0 0 {box.width * 100} {box.height * 100}" aria-hidden="true">
    <path class="route" d={line} />
    <path class="drawn" d={line} pathLength="1" />
    <path class="tip" d={line} pathLength="1" />
    <circle class="tap" cx={points[0]![0]} cy={points[0]![1]} r="54" />
    <Letters {points} {word} />
  </svg>
</Pin>

<style>
  svg {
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
    animation: trace 4s ease-in-out infinite;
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
  .tap {
    display: none;
    opacity: 0;
    fill: var(--link);
    transform-box: fill-box;
    transform-origin: center;
    animation: tap 4s ease-out infinite;
  }
  @media (pointer: coarse) {
    .tap {
      display: inline;
    }
    .tip {
      animation-name: ride, land;
    }
  }
  @keyframes tap {
    6% {
      opacity: 0.5;
      transform: scale(0.8);
    }
    20%,
    100% {
      opacity: 0;
      transform: scale(1.4);
    }
  }
  @keyframes land {
    0%,
    27% {
      opacity: 0;
    }
    32% {
      opacity: 0.35;
    }
  }
  @keyframes ride {
    0%,
    38% {
      stroke-dashoffset: -0.001;
    }
    85%,
    100% {
      stroke-dashoffset: -0.999;
    }
  }
  @keyframes trace {
    0%,
    38% {
      stroke-dashoffset: 0.999;
    }
    85%,
    100% {
      stroke-dashoffset: 0.001;
    }
  }
</style>
