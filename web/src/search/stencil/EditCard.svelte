<!-- @component The controls for sketching, resizing and moving a stencil. -->
<script lang="ts">
  import { percentage } from "../../ui/format";
  import Icon from "../../ui/Icon.svelte";
  import { close } from "../../ui/icons";
  import { t } from "../../ui/text";
  import InkPicker from "../draw/InkPicker.svelte";
  import { brush, undo } from "../icons";
  import type { Action, Editing } from "./editing.svelte";
  import { bucket, move, rubber } from "./icons";
  import { sharesOf } from "./stencil";

  const ACTIONS: [Action, string, string][] = [
    ["brush", t("Brush"), brush],
    ["fill", t("Fill"), bucket],
    ["rub", t("Rub out"), rubber],
    ["move", t("Move"), move],
  ];

  const props: { editing: Editing; ground: Uint8Array } = $props();

  // The card is made anew for each Editing, whose fields it sets.
  // svelte-ignore state_referenced_locally
  const { editing } = props;
  const { stencil, origin, action } = $derived(editing);
  const group = $props.id();
</script>

<section class="card" aria-label={t("Your stencil")}>
  <div class="tool-row" role="radiogroup" aria-label={t("Tool")}>
    {#each ACTIONS as [value, name, icon] (value)}
      <label class={{ marked: action === value }}>
        <input type="radio" name={group} {value} bind:group={editing.action} />
        <Icon path={icon} /><span>{name}</span>
      </label>
    {/each}
  </div>
  <button
    class="icon-button cancel"
    aria-label={t("Cancel")}
    title={t("Cancel")}
    onclick={() => editing.cancel()}
  >
    <Icon path={close} />
  </button>
  {#if action === "brush" || action === "fill"}
    <InkPicker bind:ink={editing.ink} inksOnly />
  {:else if action === "move" && stencil}
    <p>
      {t(
        "Drag it, or tap a new place. It is {width} by {height}, and {free} of its letters are free.",
        {
          width: stencil.width,
          height: stencil.height,
          free: percentage(sharesOf(stencil, props.ground).free, 1),
        },
      )}
    </p>
    {#if origin?.hasBackground !== undefined}
      <label class="choice">
        <input
          type="checkbox"
          checked={origin.hasBackground}
          onchange={({ currentTarget }) => {
            editing.remake({ hasBackground: currentTarget.checked });
            editing.settle();
          }}
        />
        {t("Keep the background")}
      </label>
    {/if}
  {/if}
  <div class="row">
    <button
      class="icon-button"
      aria-label={t("Undo")}
      disabled={!editing.canUndo}
      onclick={() => editing.undo()}
    >
      <Icon path={undo} />
    </button>
    {#if action === "brush" || action === "rub"}
      <label class="choice">
        {t("Width")}
        <input type="range" min="1" max="7" step="2" bind:value={editing.brushWidth} />
      </label>
    {:else if action === "move" && editing.isOutOfView}
      <button class="button small" onclick={() => editing.bringHere()}>{t("Bring it here")}</button>
    {:else if action === "move" && origin && origin.source.least < origin.source.most}
      <label class="choice">
        {t("Size")}
        <input
          type="range"
          min={origin.source.least}
          max={origin.source.most}
          value={origin.size}
          oninput={({ currentTarget }) => editing.remake({ size: currentTarget.valueAsNumber })}
          onchange={() => editing.settle()}
        />
      </label>
    {/if}
    <button class="button primary" onclick={() => editing.finish()}>{t("Done")}</button>
  </div>
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    padding: 0.35rem 0.5rem 0.65rem;
    font-size: 0.9rem;
  }
  .row,
  .choice {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  .tool-row {
    margin-right: 2.25rem;
  }
  .cancel {
    position: absolute;
    top: 0;
    right: 0.1rem;
  }
  .tool-row input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    outline-offset: 0;
    appearance: none;
    cursor: pointer;
  }
  p {
    padding-inline: 0.3rem;
    line-height: 1.2;
  }
  .choice {
    flex: 1;
    min-width: 0;
    min-height: 2rem;
    padding-inline: 0.3rem;
    font-weight: 700;
  }
  [type="range"] {
    flex: 1;
    min-width: 0;
    height: 2rem;
  }
  .icon-button:disabled {
    opacity: 0.4;
  }
  .primary {
    margin-left: auto;
  }
  @media (max-height: 32rem) {
    .tool-row label {
      display: flex;
      justify-content: center;
      gap: 0.2rem;
    }
  }
</style>
