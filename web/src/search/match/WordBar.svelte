<!-- @component The line above a match's board, which also offers to take the player's name. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import TraceLine from "../board/TraceLine.svelte";
  import type { Match } from "./match.svelte";

  const { match, onname }: { match: Match; onname?: () => void } = $props();

  const nickname = $derived(match.me.value?.nickname);
</script>

<TraceLine
  tracer={match.tracer}
  verdict={match.verdict}
  waiting={match.claims.waiting.at(-1)?.word}
  isCutOff={match.world.connection !== "online"}
  advice={match.advice}
>
  {#if onname}
    <p>
      {#if nickname}<b translate="no">{nickname}</b>{/if}
      <button class="muted" onclick={onname}>
        {nickname ? t("Not you?") : t("Add your name")}
      </button>
    </p>
  {/if}
</TraceLine>

<style>
  p {
    position: relative;
    display: grid;
    align-content: center;
    max-width: 35%;
    height: 100%;
    padding-inline: 0.4em;
    font-size: 0.85em;
    line-height: 1.15;
    text-align: center;
  }
  b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  button {
    text-decoration: underline;
  }
  /* A press on the name counts too. */
  button::after {
    content: "";
    position: absolute;
    inset: 0;
  }
</style>
