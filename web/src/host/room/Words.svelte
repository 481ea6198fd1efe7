<!-- @component The host's list, and the struck words. -->
<script lang="ts">
  import { toast } from "../../ui/notices.svelte";
  import { t } from "../../ui/text";
  import HostedList from "../create/HostedList.svelte";
  import TextSetting from "../fields/TextSetting.svelte";
  import { strike, type RoomHost, type RoomView } from "./room-host";
  import Struck from "./Struck.svelte";

  const { host, view }: { host: RoomHost; view: RoomView } = $props();

  async function strikeTyped(text: string) {
    if (/^(\p{L}\p{M}*){3,12}$/u.test(text.trim())) return strike(host, text.trim());
    toast(t("A word has 3 to 12 letters."), "bad");
    return false;
  }
</script>

{#if host.place.id !== "main"}
  <HostedList
    {host}
    language={view.language}
    isLesson={view.settings.secret_ballot || view.settings.wait_for_next}
  />
{/if}
<TextSetting
  label={t("Strike a word")}
  action={t("Strike")}
  value=""
  placeholder={t("Nobody can vote for it")}
  maxlength={20}
  onsave={strikeTyped}
/>
<Struck {host} words={view.struck} />
