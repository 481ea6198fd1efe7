<!-- @component Struck words. A tap allows one again. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { close } from "../../ui/icons";
  import { spoken } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import { allow, type RoomHost } from "./room-host";

  const { host, words }: { host: RoomHost; words: string[] } = $props();
</script>

{#if words.length}
  <div class="cluster">
    <span class="hint">{t("Struck:")}</span>
    {#each words as word (word)}
      <button
        class="chip"
        aria-label={t("Allow {word} again", { word })}
        onclick={() => allow(host, word)}
      >
        <s class="word" translate="no" lang={spoken.lang}>{word}</s>
        <Icon path={close} />
      </button>
    {/each}
  </div>
{/if}
