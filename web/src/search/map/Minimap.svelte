<!-- @component The found words around a camera's view. Tapping it flies there. It fills its parent. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import { Scene } from "../render/scene";
  import type { World } from "../world/world.svelte";
  import type { Camera } from "./camera.svelte";
  import { themePalette } from "./colours";
  import { limited, toWorld } from "./view";

  /** About how many screens fit across it. */
  const SPAN = 6;

  interface Props {
    world: World;
    camera: Camera;
    /** Is told whether it has any word to show. */
    onwords: (hasWords: boolean) => void;
  }

  const { world, camera, onwords }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  let scene = $state.raw<Scene>();
  /** Its scale over the camera's, as it was last drawn. */
  let share = $state(0);

  const view = $derived.by(() => {
    const { x, y, scale, ...screen } = camera.view;
    const fit = (scale * width) / Math.max(screen.width, screen.height, 1) / SPAN;
    return limited({ x, y, width, height, scale: Math.min(2, 2 ** Math.round(Math.log2(fit))) });
  });

  function stage(canvas: HTMLCanvasElement) {
    if (!world.grid) return;
    const staged = new Scene(canvas, world, { palette: themePalette(), overviewOnly: true });
    scene = staged;
    return () => staged.close();
  }

  function report() {
    const shows = scene?.showsWords;
    if (shows !== undefined) onwords(shows);
  }

  function fly({ detail, offsetX, offsetY }: MouseEvent) {
    // A key press has no position, so it shows the whole of the minimap's area.
    if (detail) camera.flyTo(toWorld(view, { x: offsetX, y: offsetY }));
    else camera.flyTo({ ...view, scale: camera.view.scale / SPAN });
  }

  $effect(() => {
    // Nothing is fetched or laid out for the scales that the camera only passes through.
    if (width && !camera.zooming) {
      scene?.show({ view, ratio: camera.ratio });
      share = view.scale / camera.view.scale;
    }
    report();
  });
  $effect(() => world.overview.changed.on(report));
</script>

<button
  aria-label={t("Minimap: see the surroundings")}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onclick={fly}
>
  <canvas class={{ blank: !scene }} {@attach stage}></canvas>
  <span style:width="{camera.view.width * share}px" style:height="{camera.view.height * share}px"
  ></span>
</button>

<style>
  button {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    overflow: hidden;
    contain: strict;
    border-radius: inherit;
    outline-offset: -3px;
    forced-color-adjust: none;
  }
  canvas {
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .blank {
    visibility: hidden;
  }
  span {
    position: absolute;
    top: 50%;
    left: 50%;
    min-width: 8px;
    min-height: 8px;
    border: 2px solid var(--ink);
    border-radius: 3px;
    box-shadow: 0 0 0 1px var(--paper);
    transform: translate(-50%, -50%);
    pointer-events: none;
  }
</style>
