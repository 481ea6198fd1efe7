<!-- @component A team's shape on its colour, sized by the text around it. No team shows nothing. -->
<script lang="ts">
  import { teamOf } from "./teams";

  interface Props {
    team?: number | null;
    /** Shows the team's name too. A screen reader hears it either way. */
    named?: boolean;
  }

  const { team, named }: Props = $props();

  const shown = $derived(teamOf(team));
</script>

{#if shown}
  <span class={["team", { named }]} style:background={shown.colour}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={shown.shape} /></svg>
    <span class={{ "sr-only": !named }}>{shown.name}</span>
  </span>
{/if}

<style>
  .team {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.25em;
    padding: 0.2em;
    border-radius: 0.45em;
    color: var(--on-bright);
    font-weight: 800;
    line-height: 1;
    vertical-align: middle;
    white-space: nowrap;
  }
  .named {
    padding: 0.25em 0.5em 0.25em 0.35em;
  }
  svg {
    width: 1em;
    height: 1em;
    fill: currentColor;
  }
</style>
