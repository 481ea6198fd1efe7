<!-- @component Beside the board, where there is room: the rules, then the game so far. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import Recap from "../Recap.svelte";
  import type { Room } from "../room";
  import Rules from "../Rules.svelte";

  const { room }: { room: Room } = $props();
</script>

{#if !room.ending && room.rows.length < 5}
  <section>
    <h3>{t("How it works")}</h3>
    <Rules
      chatOnly={room.info.chatOnly}
      isSecret={room.isSecret}
      teams={!!room.match?.boards?.length}
    />
  </section>
{/if}
{#if room.rows.length}
  <section>
    <h3>{room.ending ? t("How it went") : t("So far")}</h3>
    <div><Recap rows={room.rows} /></div>
  </section>
{/if}

<style>
  section {
    margin-bottom: 1em;
    padding: 1em 1.1em;
    border-radius: 1.25em 1.25em 1.25em 0.3em;
    background: var(--card);
    box-shadow: inset 0 0 0 2px var(--line);
  }
  div {
    font-size: 0.92em;
  }
</style>
