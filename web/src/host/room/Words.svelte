<!-- @component The host's list, out of sight until asked for, and the struck words. -->
<script lang="ts">
  import type { Reply } from "../../net/api";
  import { count } from "../../ui/format";
  import { toast } from "../../ui/notices.svelte";
  import ExplainedButton from "../console/ExplainedButton.svelte";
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
    if (/^[a-z]{4,8}$/i.test(text.trim())) return strike(host, text.trim());
    toast("A word has 4 to 8 letters, A to Z.", "bad");
    return false;
  }
</script>

<h2>Answers</h2>
{#if view.listed_words}
  <ExplainedButton
    action={list ? "Hide the list" : "Show the list"}
    about="Your {count(view.listed_words, 'word')}, played in a secret order. Mind the projector."
    onclick={toggle}
  />
  {#if list}<WordTable {...list} />{/if}
{:else}
  <p class="muted">
    Everyday five-letter words. For your own, <a href="/new">host a new game</a> with a list.
  </p>
{/if}
<TextSetting
  label="Strike a word"
  action="Strike"
  value=""
  placeholder="Nobody can vote for it"
  maxlength={20}
  onsave={strikeTyped}
/>
<Struck {host} words={view.struck} />
