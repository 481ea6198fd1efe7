<script lang="ts">
  import { t } from "../../ui/text";
  import Toggle from "../fields/Toggle.svelte";
  import type { Host } from "../host.svelte";

  const { host, locked }: { host: Host; locked: boolean } = $props();
</script>

<Toggle
  label={t("Lock out newcomers")}
  hint={t("Those already here can still reconnect.")}
  on={locked}
  onchange={(on) => host.change("/lock", { method: on ? "PUT" : "DELETE" })}
/>
