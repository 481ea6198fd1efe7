<!-- @component Says so when a Twitch channel's words are not arriving. -->
<script lang="ts">
  import { isDown, type ChatStatus } from "../overlay/news.svelte";
  import { describeChat } from "./chat";

  const { status, channel }: { status: ChatStatus; channel: string } = $props();
</script>

{#if isDown(status)}<p class="notice" role="alert">{describeChat(status, channel)}</p>{/if}
