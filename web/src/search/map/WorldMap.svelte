<!--
@component A world's letters and words, filling the nearest positioned ancestor.
Children are overlays: Ribbon, Area and Pin. For tests and benchmarks, `data-view` holds the
view, and `data-sharp` whether all that shows is final.
-->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import type { HTMLAttributes } from "svelte/elements";
  import { devicePixelRatio } from "svelte/reactivity/window";
  import { t } from "../../ui/text";
  import { boxAround, type Box, type Cell } from "../box";
  import { Scene } from "../render/scene";
  import type { World } from "../world/world.svelte";
  import Area from "./Area.svelte";
  import type { Camera } from "./camera.svelte";
  import { themePalette } from "./colours";
  import { listen, type Tool } from "./input";
  import { steer } from "./keys";
  import NewFinds from "./NewFinds.svelte";
  import { setMap } from "./overlays";
  import { cellAt } from "./view";

  interface Props extends Omit<HTMLAttributes<HTMLDivElement>, "onselect"> {
    world: World;
    camera: Camera;
    /** Leaves out the paper, for a stream's overlay. */
    transparent?: boolean;
    ontap?: (cell: Cell) => void;
    /** While this is set, a drag draws a rectangle. Two fingers and the right button still pan. */
    onselect?: (box: Box) => void;
    /** Handles the pointer itself, instead of the two callbacks above. */
    tool?: Tool;
    children?: Snippet;
  }

  const { world, camera, transparent, ontap, onselect, tool, children, ...rest }: Props = $props();

  /** Time for a finished frame to reach the screen before other work starts. */
  const SHOWING_MS = 50;

  setMap({
    get world() {
      return world;
    },
    get camera() {
      return camera;
    },
  });

  let size = $state<DOMRectReadOnly>();
  let scene = $state.raw<Scene>();
  let sharp = $state(false);
  let wasSharp = $state(false);
  let selection = $state.raw<Box>();

  const plainTool: Tool = {
    tap: (at) => ontap?.(cellAt(at)),
    stroke: (from) =>
      onselect && {
        move: (to) => (selection = boxAround([cellAt(from), cellAt(to)])),
        end() {
          if (selection) onselect?.(selection);
          selection = undefined;
        },
        cancel: () => (selection = undefined),
      },
  };

  let canvas = $state<HTMLCanvasElement>();
  let element: HTMLElement;

  export const focus = (): void => element.focus();

  /** Whether all that is in view has arrived from the server and has been painted. Reactive. */
  export const isComplete = (): boolean =>
    sharp && !camera.goal && world.connection === "online" && !scene?.lacksWords;

  /** Whether the first view has been painted, which large downloads wait for. Reactive. */
  export const hasOpened = (): boolean => wasSharp;

  /** The letters and words as they show now, without overlays, as a PNG. */
  export const picture = (): Promise<Blob | null> =>
    new Promise((resolve) => canvas!.toBlob(resolve));

  function stage(canvas: HTMLCanvasElement) {
    if (!world.grid) return;
    const palette = themePalette(transparent);
    const staged = new Scene(canvas, world, { palette, onsharp: (value) => (sharp = value) });
    scene = staged;
    return () => staged.close();
  }

  $effect(() => {
    if (sharp && !wasSharp) setTimeout(() => (wasSharp = true), SHOWING_MS);
  });

  $effect(() => {
    const ratio = devicePixelRatio.current ?? 1;
    if (!size?.width || !size.height) return;
    const { width, height } = size;
    untrack(() => camera.resize(width, height, ratio));
  });

  $effect(() => {
    const { view, ratio, goal, zooming } = camera;
    if (view.width) scene?.show({ view, ratio, goal, zooming });
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class={["map", { selecting: onselect }]}
  role="application"
  aria-label={t("Map of the letters. Arrow keys move it, and plus and minus zoom.")}
  tabindex="0"
  translate="no"
  data-sharp={sharp && !camera.goal}
  data-view="{camera.view.x},{camera.view.y},{camera.view.scale}"
  onkeydown={(event) => steer(camera, event)}
  bind:this={element}
  bind:contentRect={size}
  {@attach (element) => listen(element, camera, () => tool ?? plainTool)}
  {...rest}
>
  {#key transparent}
    <canvas bind:this={canvas} class={{ blank: !scene }} {@attach stage}></canvas>
  {/key}
  {#if world.grid}
    <NewFinds />
    {@render children?.()}
    {#if selection}<Area box={selection} />{/if}
  {/if}
</div>

<style>
  .map {
    position: absolute;
    inset: 0;
    overflow: hidden;
    overflow: clip;
    contain: strict;
    outline: none;
    /* Overlays must keep the colours of the canvas, which a forced palette cannot change. */
    forced-color-adjust: none;
    color: var(--ink);
    cursor: grab;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .map:active {
    cursor: grabbing;
  }
  .map:focus-visible::after {
    content: "";
    position: absolute;
    inset: 0;
    border: 3px solid var(--link);
    pointer-events: none;
  }
  .map.selecting {
    cursor: crosshair;
  }
  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }
  .blank {
    visibility: hidden;
  }
</style>
