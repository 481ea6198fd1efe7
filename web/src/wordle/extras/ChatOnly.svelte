<script lang="ts">
  import Rich from "../../ui/Rich.svelte";
  import { rich, t } from "../../ui/text";
  import type { Info } from "../messages";

  const { info }: { info: Info } = $props();
</script>

<div class="card">
  <h2>{t("Vote in the stream’s chat")}</h2>
  <p>
    {#if info.chatCommand}<Rich text={rich("Write <name>!guess</name> and your word.")} />{:else}{t(
        "Write your word, and nothing else.",
      )}{/if}
  </p>
  {#if info.channel}<a
      class="button primary"
      href="https://www.twitch.tv/{info.channel}"
      rel="noreferrer"
    >
      twitch.tv/{info.channel}
    </a>{/if}
</div>

<style>
  div {
    display: grid;
    place-content: center;
    place-items: center;
    gap: 0.4em;
    height: calc(100% - 6px);
    margin-inline: 0.4em;
    font-size: min(1em, 13cqh);
  }
  h2 {
    font-size: 1.25em;
  }
</style>
