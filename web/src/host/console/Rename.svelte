<script lang="ts">
  import { nameOf } from "../../net/places";
  import { t } from "../../ui/text";
  import TextSetting from "../fields/TextSetting.svelte";
  import type { Host } from "../host.svelte";

  const { host, untitled }: { host: Host; untitled?: string } = $props();
</script>

<TextSetting
  label={t("Title")}
  action={t("Rename")}
  value={host.view.value?.title ?? ""}
  placeholder={nameOf(host.place, untitled)}
  maxlength={80}
  onsave={(title) => host.change("", { method: "PATCH", body: { title } }, () => t("Renamed"))}
/>
