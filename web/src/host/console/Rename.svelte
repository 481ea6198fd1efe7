<script lang="ts">
  import { nameOf } from "../../net/places";
  import TextSetting from "../fields/TextSetting.svelte";
  import type { Host } from "../host.svelte";

  const { host }: { host: Host } = $props();
</script>

<TextSetting
  label="Title"
  action="Rename"
  value={host.view.value?.title ?? ""}
  placeholder={nameOf(host.place)}
  maxlength={80}
  onsave={(title) => host.change("", { method: "PATCH", body: { title } }, () => "Renamed")}
/>
