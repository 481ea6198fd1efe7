<!-- @component Starts a stencil, changes the one on the map, or brings back an earlier one. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { close } from "../../ui/icons";
  import { holdPress } from "../../ui/presses";
  import Sheet from "../../ui/Sheet.svelte";
  import { spoken, upper } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import InkPicker from "../draw/InkPicker.svelte";
  import { brush } from "../icons";
  import { INKS } from "../inks";
  import { inkColour, pixel, rgb } from "../render/palette";
  import { frame, move } from "./icons";
  import { fromImage, fromText, type Source } from "./sources";
  import type { Stencil } from "./stencil";
  import type { Stencils } from "./stencils.svelte";

  const props: { stencils: Stencils } = $props();

  // svelte-ignore state_referenced_locally
  const { stencils } = props;
  let text = $state("");
  let ink = $state(stencils.play.ink || INKS[0]!.number);
  let problem = $state("");
  let files: HTMLInputElement;

  async function create(make: () => Source | Promise<Source>) {
    problem = "";
    try {
      const source = await make();
      // The player may have closed the sheet while a large image was being read.
      if (stencils.isSheetOpen) stencils.create(source);
    } catch (error) {
      problem = (error as Error).message;
    }
  }

  function useImage() {
    const [file] = files.files!;
    // The same file can then be chosen again.
    files.value = "";
    if (file) void create(() => fromImage(file));
  }

  function useText(event: SubmitEvent) {
    event.preventDefault();
    holdPress(create(() => fromText(upper(text), ink)));
  }

  const thumbnail = (stencil: Stencil) => (canvas: HTMLCanvasElement) => {
    const { width, height, inks } = stencil;
    const pixels = Uint32Array.from(inks, (ink) => ink && pixel(rgb(inkColour(ink))));
    Object.assign(canvas, { width, height })
      .getContext("2d")!
      .putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
  };
</script>

<Sheet title={t("Stencils")} onclose={() => (stencils.isSheetOpen = false)}>
  {#if stencils.stencil}
    <section>
      <h3>{t("On the map")}</h3>
      <div class="row">
        <button class="button" onclick={() => stencils.edit().resume("move")}>
          <Icon path={move} />{t("Move")}
        </button>
        <button class="button" onclick={() => stencils.edit().resume("brush")}>
          {t("Change")}
        </button>
        <button class="button" onclick={() => stencils.putAway()}>{t("Put away")}</button>
      </div>
      <p class="muted">
        {t("A link holds the stencil as it was, so share it again after a change.")}
      </p>
    </section>
  {/if}
  <section>
    <h3>{t("New stencil")}</h3>
    <p class="muted">
      {t("A stencil shows where to paint. Only you see it, and those who get its link from you.")}
    </p>
    <div class="row">
      <button class="button" onclick={() => stencils.create()}>
        <Icon path={brush} />{t("Sketch")}
      </button>
      <button class="button" onclick={() => files.click()}>
        <Icon path={frame} />{t("Choose an image")}
      </button>
      <input type="file" accept="image/*" hidden bind:this={files} onchange={useImage} />
    </div>
    <form onsubmit={useText}>
      <input
        class="field"
        aria-label={t("A short text")}
        placeholder={t("A short text")}
        lang={spoken.lang}
        autocomplete="off"
        required
        bind:value={text}
      />
      <button class="button">{t("Write")}</button>
    </form>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#if text}<InkPicker bind:ink inksOnly />{/if}
  </section>
  {const earlier = $derived(stencils.earlier)}
  {#if earlier.length}
    <section>
      <h3>{t("Earlier stencils")}</h3>
      <ul class="plain-list row">
        {#each earlier as { stencil, code } (code)}
          {const { x, y, width, height } = $derived(stencil)}
          <li>
            <button
              aria-label={t("Bring back the stencil of {width} by {height} at {x}, {y}", {
                width,
                height,
                x,
                y,
              })}
              onclick={() => stencils.bringBack(code)}
            >
              <canvas {@attach thumbnail(stencil)}></canvas>
            </button>
            <button
              class="icon-button"
              aria-label={t("Forget the stencil of {width} by {height} at {x}, {y}", {
                width,
                height,
                x,
                y,
              })}
              onclick={() => stencils.forget(code)}
            >
              <Icon path={close} />
            </button>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
</Sheet>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.65rem;
  }
  .row,
  form {
    display: flex;
    gap: 0.6rem;
  }
  .row {
    flex-wrap: wrap;
  }
  .row > .button {
    flex: 1 0 auto;
    padding-inline: 0.7em;
  }
  p {
    font-size: 0.9rem;
    line-height: 1.25;
  }
  .problem {
    color: var(--danger);
    font-weight: 700;
  }
  li {
    display: flex;
    align-items: center;
    border-radius: var(--radius);
    background: var(--sunk);
  }
  canvas {
    display: block;
    width: 4rem;
    height: 4rem;
    padding: 0.4rem;
    object-fit: contain;
    image-rendering: pixelated;
  }
</style>
