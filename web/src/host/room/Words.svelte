<!-- @component The host's list, out of sight until asked for, and the struck words. -->
<script lang="ts">
  import type { Reply } from "../../net/api";
  import { toast } from "../../ui/notices.svelte";
  import { t } from "../../ui/text";
  import ExplainedButton from "../console/ExplainedButton.svelte";
  import HostedList from "../create/HostedList.svelte";
  import TextSetting from "../fields/TextSetting.svelte";
  import { explain } from "../host.svelte";
  import WordTable from "../WordTable.svelte";
  import { strike, type RoomHost, type RoomView } from "./room-host";
  import Struck from "./Struck.svelte";

  const { host, view }: { host: RoomHost; view: RoomView } = $props();

  let list = $state.raw<Reply<"/api/wordle/{room}/words">>();

  async function toggle() {
    try {
      list = list ? undefined : await host.ask<typeof list>("/words");
    } catch (error) {
      toast(explain(error), "bad");
    }
  }

  async function strikeTyped(text: string) {
    if (/^(\p{L}\p{M}*){3,12}$/u.test(text.trim())) return strike(host, text.trim());
    toast(t("A word has 3 to 12 letters."), "bad");
    return false;
  }
</script>

<h2>{t("Answers")}</h2>
{#if view.listed_words}
  <ExplainedButton
    action={list ? t("Hide the list") : t("Show the list")}
    about={t(
      "Your {count, plural, one {# word} other {# words}}, played in a secret order. Mind the projector.",
      { count: view.listed_words },
    )}
    onclick={toggle}
  />
  {#if list}<WordTable {...list} />{/if}
{:else}
  <p class="muted">{t("Everyday five-letter words.")}</p>
{/if}
{#if host.place.id !== "main"}
  <HostedList
    {host}
    language={view.language}
    isLesson={view.settings.secret_ballot || view.settings.wait_for_next}
    onchange={() => (list = undefined)}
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
