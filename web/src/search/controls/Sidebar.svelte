<!-- @component On a wide screen, shows the host's list or the newest finds. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import Finds from "../panels/Finds.svelte";
  import WordList from "../panels/WordList.svelte";
  import type { Play } from "../play/play.svelte";
  import { visitFind } from "../play/travel";
  import type { Checklist, Find } from "../replies";

  const { play, checklist }: { play: Play; checklist?: Checklist } = $props();

  const recent = $derived(play.world.status?.recent ?? []);
  const onvisit = (find: Find) => visitFind(play, find);
  // The list does not change while a pointer is over it, or a click could land on a newer word.
  // A removed word or name still goes at once.
  let held = $state.raw<{ finds: Find[]; amendment: string }>();
  const finds = $derived(held?.amendment === play.world.amendment ? held.finds : recent);
</script>

<aside
  class="card"
  aria-label={checklist ? t("Words to find") : t("Just found")}
  onpointerenter={() =>
    (held = recent.length ? { finds: recent, amendment: play.world.amendment } : undefined)}
  onpointerleave={() => (held = undefined)}
>
  <h2>{checklist ? t("Words to find") : t("Just found")}</h2>
  {#if checklist}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="scrolls" tabindex="0"><WordList {checklist} {onvisit} /></div>
  {:else}
    <Finds {finds} {onvisit} none={t("Nothing yet. Be the first!")} brief />
  {/if}
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    max-height: 100%;
    padding: 0.9rem;
    font-size: 0.9rem;
  }
  h2 {
    font-size: 1rem;
  }
  .scrolls {
    min-height: 0;
    overflow: auto;
  }
</style>
