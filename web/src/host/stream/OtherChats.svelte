<script lang="ts">
  import { t } from "../../ui/text";
  import Toggle from "../fields/Toggle.svelte";

  const { on, onchange }: { on: boolean; onchange: (changes: { chat_relay: boolean }) => unknown } =
    $props();
</script>

<Toggle
  label={t("YouTube, Kick and other chats")}
  hint={t("They play through Streamer.bot, or through a program of your own.")}
  {on}
  onchange={(chat_relay) => onchange({ chat_relay })}
/>
