<!-- @component Plays a time-lapse, with its controls. `data-shown` is the count of words drawn. -->
<script lang="ts">
  import { onDestroy, tick, untrack } from "svelte";
  import { percentage } from "../../ui/format";
  import Icon from "../../ui/Icon.svelte";
  import { pause } from "../../ui/icons";
  import { prefersStillness } from "../../ui/motion";
  import { announce, toast } from "../../ui/notices.svelte";
  import { saveFile } from "../../ui/share";
  import { t } from "../../ui/text";
  import { download, play } from "../icons";
  import { themePalette } from "../map/colours";
  import { boxOf, type View } from "../map/view";
  import { cellsOf, pathAt } from "../paths";
  import { spelled } from "../spellings.svelte";
  import type { World } from "../world/world.svelte";
  import { Film, paintStills, secondsFor, type Stills } from "./film";
  import { encodeGif } from "./gif";
  import { followWords } from "./words";

  /** After a longer gap between frames, as in a hidden tab, it goes on from where it was. */
  const LONGEST_FRAME_MS = 250;

  const props: { world: World; view: View; whole: boolean } = $props();

  const { world, view } = untrack(() => ({ ...props }));
  let whole = $state(untrack(() => props.whole));
  const followed = followWords(world, boxOf(view), () => whole);
  const words = $derived(followed.words);
  const isEmpty = $derived(words?.shapes.length === 0);
  let painted = $state.raw<Stills>();
  const stills = $derived(painted?.words === words ? painted : undefined);
  // The controls stay as they are while the words are fetched again, and so keep the focus.
  const total = $derived(isEmpty || followed.error ? 0 : (painted?.words.shapes.length ?? 0));
  /** How far it has played, from 0 to 1. */
  let progress = $state(0);
  const shown = $derived(Math.round(progress * total));
  let isPlaying = $state(false);
  /** The share of the file that is made, while one is being saved. */
  let saved = $state<number>();
  let playButton: HTMLElement;
  let isNew = true;
  let isOpen = true;
  onDestroy(() => (isOpen = false));

  $effect(() => {
    const [these, grid, palette] = [words, world.grid, themePalette()];
    if (!these || isEmpty || !grid) return;
    let isWanted = true;
    void paintStills(these, grid, palette).then((result) => {
      if (isWanted) void begin(result);
    });
    return () => (isWanted = false);
  });

  async function begin(result: Stills) {
    const isFirst = !painted;
    painted = result;
    if (!isNew) return;
    isNew = false;
    isPlaying = !prefersStillness();
    progress = isPlaying ? 0 : 1;
    await tick();
    if (isFirst && isOpen) playButton.focus();
  }

  $effect(() => {
    if (!isPlaying || !stills) return;
    let last: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      const ms = Math.min(now - (last ?? now), LONGEST_FRAME_MS);
      last = now;
      progress = Math.min(1, progress + ms / 1000 / secondsFor(total));
      if (progress < 1) return void (frame = requestAnimationFrame(advance));
      isPlaying = false;
      announce(t("The time-lapse has ended"));
    });
    return () => cancelAnimationFrame(frame);
  });

  function project(canvas: HTMLCanvasElement) {
    if (!stills) return;
    const { width, height } = stills;
    const film = new Film(stills);
    const image = new ImageData(new Uint8ClampedArray(film.pixels.buffer), width, height);
    const context = Object.assign(canvas, { width, height }).getContext("2d", { alpha: false })!;
    $effect(() => {
      film.seek(shown);
      context.putImageData(image, 0, 0);
    });
  }

  function toggle() {
    if (!isPlaying && shown === total) progress = 0;
    isPlaying = !isPlaying;
  }

  /** What a screen reader says of the slider. */
  const position = $derived.by(() => {
    if (!stills || !shown) return t("No words yet");
    const { xs, ys, shapes } = stills.words;
    const path = pathAt(xs[shown - 1]!, ys[shown - 1]!, shapes[shown - 1]!);
    const word = spelled(world.grid!.spell(cellsOf(path)));
    return t("Word {shown, number} of {total, number}: {word}", { shown, total, word });
  });

  /** Returns nothing if the words change first, since the file might hold one that has gone. */
  async function makeFile(of: Stills): Promise<Blob | undefined> {
    const isCurrent = () => isOpen && words === of.words;
    for (const steps = encodeGif(of); ;) {
      await new Promise((resolve) => setTimeout(resolve));
      if (!isCurrent()) return;
      const step = steps.next();
      if (!step.done) saved = step.value;
      else return followed.refresh().then(() => (isCurrent() ? step.value : undefined));
    }
  }

  async function save() {
    if (!stills || saved !== undefined) return;
    const { x, y } = stills.framing;
    [saved, isPlaying] = [0, false];
    announce(t("Making the GIF…"));
    const file = await makeFile(stills).finally(() => (saved = undefined));
    if (file) {
      saveFile(file, `crowdwords_${x}_${y}.gif`);
      toast(t("The time-lapse is saved"), "good");
    } else if (isOpen) {
      toast(followed.error?.message ?? t("The words have changed. Save it again."), "bad");
    }
  }
</script>

<div class="stage" data-shown={stills && shown}>
  {#if stills}
    <div
      class="picture"
      role="img"
      aria-label={t("The words, appearing in the order they were found")}
    >
      <canvas {@attach project}></canvas>
    </div>
  {/if}
  <p role="status">
    {#if whole && followed.error?.code === "too_many_words"}
      {t(
        "The whole world has too many words for one time-lapse. Untick “Whole world” to replay the view.",
      )}
    {:else if followed.error}
      {followed.error.message}
    {:else if isEmpty}
      {whole
        ? t("Nobody has found a word yet. Be the first!")
        : t("There are no words in this view. Move the map to some, and try again.")}
    {:else if !stills}
      {t("Loading…")}
    {/if}
  </p>
</div>
<div class="controls">
  <div class="timeline">
    <button
      class="button primary"
      aria-label={isPlaying ? t("Pause") : t("Play the time-lapse")}
      disabled={!total}
      onclick={toggle}
      bind:this={playButton}
    >
      <Icon path={isPlaying ? pause : play} />
    </button>
    <!-- It pauses on focus, or a screen reader would read out every frame. -->
    <input
      type="range"
      max={total}
      value={shown}
      disabled={!total}
      aria-label={t("Words shown")}
      aria-valuetext={position}
      onfocus={() => (isPlaying = false)}
      oninput={(event) =>
        ([progress, isPlaying] = [event.currentTarget.valueAsNumber / total, false])}
    />
    <b aria-hidden="true" style:width="{2.7 * String(total).length + 2}ch">
      {t("{shown, number} / {total, number}", { shown, total })}
    </b>
  </div>
  <label>
    <input type="checkbox" bind:checked={whole} onchange={() => (isNew = true)} />
    {t("Whole world")}
  </label>
  <button class="button save" data-meaning="save" disabled={!total} onclick={save}>
    <Icon path={download} />
    {saved === undefined ? t("Save GIF") : percentage(saved, 1)}
  </button>
</div>

<style>
  .stage {
    position: relative;
    display: grid;
    place-items: center;
    border-radius: 0.75rem;
    background: var(--paper);
    text-align: center;
  }
  .stage p {
    max-width: 30rem;
    padding: 1rem;
  }
  .picture,
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  canvas {
    left: 0;
  }
  .controls,
  .timeline,
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .controls {
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 1.25rem;
  }
  .timeline {
    flex: 1 1 20rem;
  }
  input {
    accent-color: var(--link);
  }
  [type="range"] {
    flex: 1;
    min-width: 0;
    height: 2.75rem;
  }
  [type="checkbox"] {
    width: 1.4rem;
    height: 1.4rem;
  }
  label {
    min-height: 2.75rem;
  }
  b {
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }
  .save {
    min-width: 9rem;
  }
</style>
