<!--
@component Shows a stencil's unpainted cells on the map, and points to the nearest that can be
painted. The cells are on a small canvas of their own, which a pan or zoom only stretches.
-->
<script lang="ts">
  import { themePalette } from "../map/colours";
  import Pin from "../map/Pin.svelte";
  import { DX, DY } from "../paths";
  import { farColour } from "../render/palette";
  import Pointer from "./Pointer.svelte";
  import { inkAt } from "./stencil";
  import type { Stencils } from "./stencils.svelte";
  import { FAINT, isLikePaper, STRONG, tint } from "./tint";

  /** The canvas's pixels to a cell. */
  const PX = 12;
  /** A tint alone can pass for another colour, so the ink itself runs round each patch. */
  const EDGE = 2;

  const { stencils }: { stencils: Stencils } = $props();

  const { stencil, editing, painting, play } = $derived(stencils);
  const palette = $derived(themePalette());
  const width = $derived(stencil?.width ?? 0);
  const height = $derived(stencil?.height ?? 0);

  function draw(canvas: HTMLCanvasElement) {
    Object.assign(canvas, { width: width * PX, height: height * PX });
    const context = canvas.getContext("2d")!;
    const [paper, strength] = [palette.paper!, editing ? STRONG : FAINT];
    const drawn = new Uint8Array(width * height);
    const looks: { fill: string; edge: string; isRuled: boolean }[] = [];
    const lookOf = (ink: number) => {
      const [colour, opacity] = tint(ink, paper, strength);
      const fill = `rgb(${colour.join(" ")} / ${opacity})`;
      return { fill, edge: farColour(ink, paper), isRuled: isLikePaper(ink, paper) };
    };
    context.strokeStyle = `${palette.ink}30`;

    // Only the cells that have changed are drawn again.
    $effect(() => {
      const ground = editing ? [] : stencils.ground();
      stencil?.inks.forEach((wanted, n) => {
        const ink = ground[n] ? 0 : wanted;
        const [column, row] = [n % width, Math.floor(n / width)];
        let edges = 0;
        for (let side = 0; ink && side < 4; side++) {
          const beside = inkAt(stencil, [
            stencil.x + column + DX[side]!,
            stencil.y + row + DY[side]!,
          ]);
          if (beside !== ink) edges |= 1 << side;
        }
        const look = ink | (edges << 4);
        if (drawn[n] === look) return;
        drawn[n] = look;
        const [x, y] = [column * PX, row * PX];
        context.clearRect(x, y, PX, PX);
        if (!ink) return;
        const { fill, edge, isRuled } = (looks[ink] ??= lookOf(ink));
        context.fillStyle = fill;
        context.fillRect(x, y, PX, PX);
        if (isRuled) context.strokeRect(x + 0.5, y + 0.5, PX - 1, PX - 1);
        context.fillStyle = edge;
        DX.forEach((dx, side) => {
          if (!(edges & (1 << side))) return;
          const dy = DY[side]!;
          const [left, top] = [dx > 0 ? PX - EDGE : 0, dy > 0 ? PX - EDGE : 0];
          context.fillRect(x + left, y + top, dx ? EDGE : PX, dy ? EDGE : PX);
        });
      });
    });
  }
</script>

{#if stencil}
  <Pin box={stencil}>
    <canvas class={["stencil", { editing }]} aria-hidden="true" {@attach draw}></canvas>
  </Pin>
  {#if painting.next && !play.trace.length}<Pointer cell={painting.next} />{/if}
{/if}

<style>
  canvas {
    display: block;
    width: 100%;
    height: 100%;
    image-rendering: pixelated;
  }
  .editing {
    outline: 2px dashed var(--muted);
    outline-offset: 2px;
  }
</style>
