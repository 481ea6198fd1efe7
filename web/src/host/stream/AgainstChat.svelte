<script lang="ts">
  import { t } from "../../ui/text";
  import Toggle from "../fields/Toggle.svelte";

  const { teams, onchange }: { teams: number; onchange: (teams: number) => unknown } = $props();
</script>

<Toggle
  label={t("Play against chat")}
  hint={t("Those in browsers are one team, and chat is the other.")}
  on={teams > 0}
  onchange={(on) => onchange(on ? 2 : 0)}
/>
