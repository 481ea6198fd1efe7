<!-- @component A choice among the lists that this browser keeps, and the language's starter lists. -->
<script lang="ts">
  import { api, type Reply } from "../../net/api";
  import { Fetched } from "../../net/fetched.svelte";
  import { toast } from "../../ui/notices.svelte";
  import { t } from "../../ui/text";
  import type { DraftList } from "./list.svelte";
  import { headingFor } from "./list-text";
  import { savedLists } from "./saved.svelte";

  const { list, onpick }: { list: DraftList; onpick?: (title: string) => void } = $props();

  const starters = new Fetched(
    () => api<Reply<"/api/lists/starters">>(`/api/lists/starters?language=${list.language}`),
    { after: () => list.language },
  );
  const saved = $derived(savedLists.all.filter((each) => list.canTake(each.language)));
  const savedAt = $derived(saved.findIndex(({ text }) => text === list.source));
  let starter = $state.raw<{ id: string; text: string }>();
  const value = $derived(
    savedAt >= 0 ? `${savedAt}` : starter?.text === list.source ? `/${starter.id}` : "",
  );

  async function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    const chosen = select.value;
    if (!chosen.startsWith("/")) {
      const { text, title } = saved[Number(chosen)]!;
      list.pick(text);
      return onpick?.(title);
    }
    try {
      const { id, title, language, words } = await api<Reply<"/api/lists/starters/{starter}">>(
        `/api/lists/starters${chosen}?language=${starters.value!.language}`,
      );
      if (select.value !== chosen) return;
      starter = { id, text: headingFor(language) + words };
      list.pick(starter.text);
      onpick?.(title);
    } catch (error) {
      select.value = value;
      toast((error as Error).message, "bad");
    }
  }
</script>

{#if saved.length || starters.value?.lists.length}
  <select class="field grow" aria-label={t("Choose a list")} {value} onchange={choose}>
    <option value="" disabled>{t("Choose a list")}</option>
    {#if saved.length}
      <optgroup label={t("Your lists")}>
        {#each saved as { title, start, count }, at (at)}
          <option value={`${at}`} translate="no">{title || `${start}…`} ({count})</option>
        {/each}
      </optgroup>
    {/if}
    <optgroup label={t("Starter lists")}>
      {#each starters.value?.lists ?? [] as { id, title } (id)}
        <option value="/{id}" lang={starters.value?.language} translate="no">{title}</option>
      {/each}
    </optgroup>
  </select>
{/if}

<style>
  select {
    flex-basis: 8em;
    min-height: 2.25em;
    padding: 0 0.4em;
  }
</style>
