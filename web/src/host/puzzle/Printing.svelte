<!-- @component Prints a puzzle's list as worksheets. They are in the page, but only on paper. -->
<script lang="ts">
  import { mount, tick, unmount } from "svelte";
  import type { Reply } from "../../net/api";
  import { toast } from "../../ui/notices.svelte";
  import { holdPress } from "../../ui/presses";
  import { t } from "../../ui/text";
  import Amount from "../fields/Amount.svelte";
  import { explain } from "../host.svelte";
  import type { HostedWorld } from "../world/hosted-world.svelte";
  import Worksheets from "./Worksheets.svelte";

  const { hosted }: { hosted: HostedWorld } = $props();

  let versions = $state(1);
  let printed = $state.raw<Reply<"/api/search/{world}/worksheet">>();

  $effect(() => {
    if (!printed) return;
    const props = { printed, title: hosted.host.view.value?.title || t("Word Search") };
    const sheets = mount(Worksheets, { target: document.body, props });
    return () => void unmount(sheets);
  });

  async function print() {
    try {
      printed = await hosted.host.ask(`/worksheet?versions=${versions}`);
    } catch (error) {
      return toast(explain(error), "bad");
    }
    await tick();
    window.print();
  }
</script>

<h2>{t("Worksheet")}</h2>
<Amount
  label={t("Versions")}
  hint={t("Each is laid out differently. The answer keys come last, on pages of their own.")}
  value={versions}
  min={1}
  max={40}
  onchange={(value) => (versions = value)}
/>
<button class="button" onclick={() => holdPress(print())}>{t("Print")}</button>
