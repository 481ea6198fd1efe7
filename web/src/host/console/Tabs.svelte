<!-- @component The console's tools, one tab at a time. Only the open tab's content exists. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../ui/text";

  interface Tab {
    name: string;
    content: Snippet;
    /** The number of items in the tab that need the host's attention. */
    alerts?: number;
  }

  const { tabs, first }: { tabs: (Tab | false)[]; first?: string } = $props();
  const id = $props.id();

  // svelte-ignore state_referenced_locally
  let chosen = $state(first);
  const shown = $derived(tabs.filter((tab) => tab !== false));
  const open = $derived(shown.find(({ name }) => name === chosen) ?? shown[0]!);

  const idOf = (name?: string) => `${id}-${shown.findIndex((tab) => tab.name === name)}`;

  function step({ key }: KeyboardEvent) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!by) return;
    chosen = shown.at((shown.indexOf(open) + by) % shown.length)!.name;
    document.getElementById(idOf(chosen))?.focus();
  }
</script>

<div class="card tools">
  <div role="tablist" aria-label={t("Tools")}>
    {#each shown as { name, alerts } (name)}
      <button
        id={idOf(name)}
        role="tab"
        aria-selected={name === open.name}
        aria-controls={id}
        tabindex={name === open.name ? 0 : -1}
        onclick={() => (chosen = name)}
        onkeydown={step}
      >
        {name}
        {#if alerts}<span>{alerts}</span>{/if}
      </button>
    {/each}
  </div>
  {#key open.name}
    <div {id} class="panel stack" role="tabpanel" tabindex="0" aria-labelledby={idOf(open.name)}>
      {@render open.content()}
    </div>
  {/key}
</div>

<style>
  .tools {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 24rem;
    overflow: hidden;
  }
  [role="tablist"] {
    display: flex;
    overflow-x: auto;
    background: var(--sunk);
  }
  button {
    flex: auto;
    padding: 0.8em 0.35em;
    color: var(--muted);
    font-size: min(1em, 3.7vw);
    font-weight: 700;
    white-space: nowrap;
  }
  [aria-selected="true"] {
    background: var(--card);
    box-shadow: inset 0 4px var(--pink);
    color: var(--ink);
  }
  span {
    padding: 0 0.4em;
    border-radius: 1em;
    background: var(--pink);
    color: var(--on-bright);
  }
  [role="tabpanel"] {
    position: relative;
    gap: 1em;
    overflow-y: auto;
  }
  [role="tabpanel"] :global(h2) {
    font-size: 1.1em;
  }
  :focus-visible {
    outline-offset: -3px;
  }
</style>
