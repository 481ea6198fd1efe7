<!-- @component A room's settings that matter on a stream. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import Toggle from "../fields/Toggle.svelte";
  import { hasChat } from "../stream/chat";
  import ChatRules from "../stream/ChatRules.svelte";
  import type { SettingsProps } from "./settings";

  const { settings, onchange }: SettingsProps = $props();
</script>

{#if hasChat(settings)}
  <Toggle
    label={t("Only chat votes")}
    hint={t("Browsers can watch, but not vote.")}
    on={settings.chat_only}
    onchange={(chat_only) => onchange({ chat_only })}
  />
  <ChatRules {settings} {onchange} />
{/if}
