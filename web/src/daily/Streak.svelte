<!-- @component How many days in a row the player has won. Nothing is shown for none. -->
<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { t } from "../ui/text";

  const FLAME = "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2-4.5.5 2 1.5 2 2 2 0-3 0-6 2-9z";

  const { days }: { days: number } = $props();
</script>

{#if days}
  <span>
    <Icon path={FLAME} />
    {t("{days, plural, one {#-day streak} other {#-day streak}}", { days })}
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.15em;
    padding: 0.15em 0.7em 0.15em 0.45em;
    border-radius: 1em;
    background: var(--sun);
    color: var(--on-bright);
    font-weight: 750;
    white-space: nowrap;
  }
</style>
