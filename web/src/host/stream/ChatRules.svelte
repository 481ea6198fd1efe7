<!-- @component The rules that chat plays by, in either game. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import Amount from "../fields/Amount.svelte";
  import Toggle from "../fields/Toggle.svelte";
  import type { ChatSettings } from "./chat";

  interface Props {
    settings: ChatSettings;
    onchange: (changes: Partial<ChatSettings>) => unknown;
  }

  const { settings, onchange }: Props = $props();
</script>

<Toggle
  label={t("Require !guess")}
  hint={t("Otherwise any one-word message is played.")}
  on={settings.chat_command}
  onchange={(chat_command) => onchange({ chat_command })}
/>
<Amount
  label={t("Stream delay")}
  hint={t("Seconds that viewers are behind. The game waits for them.")}
  min={0}
  max={60}
  value={settings.stream_delay_seconds}
  onchange={(stream_delay_seconds) => onchange({ stream_delay_seconds })}
/>
