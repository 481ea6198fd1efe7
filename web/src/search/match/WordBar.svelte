<!-- @component The line above a match's board, which also offers to take the player's name. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import TraceLine from "../board/TraceLine.svelte";
  import type { Match } from "./match.svelte";

  const { match, onname }: { match: Match; onname?: () => void } = $props();
</script>

<TraceLine
  tracer={match.tracer}
  verdict={match.verdict}
  waiting={match.claims.waiting.at(-1)?.word}
  isCutOff={match.world.connection !== "online"}
  advice={match.advice}
>
  {#if onname}
    <button class="button small" onclick={onname}>
      {match.me.value?.nickname ? t("Not you?") : t("Add your name")}
    </button>
  {/if}
</TraceLine>
