<script lang="ts">
  import { t } from "../../ui/text";
  import type { Room } from "../room";
  import Sentence from "../../ui/Sentence.svelte";
  import { headline, progress } from "../wording";

  const { room }: { room: Room } = $props();

  const [title, detail] = $derived(headline(room));
</script>

<div class="headline">
  <h2>{title}</h2>
  <p>
    {#if progress(room)}<b>{progress(room)}</b>{/if}
    {#if room.info.hardMode}<b>{t("Hard mode")}</b>{/if}
    <Sentence text={detail} />
  </p>
</div>

<style>
  .headline {
    display: grid;
    gap: 0.1em;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: min(1.45em, 6.2vw);
  }
  p {
    color: var(--muted);
    font-size: max(0.875em, 0.72rem);
    line-height: 1.25;
  }
  b {
    margin-right: 0.25em;
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--bubble);
    color: var(--ink);
    font-size: 0.9em;
    white-space: nowrap;
  }
</style>
