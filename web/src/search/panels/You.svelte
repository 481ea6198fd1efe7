<script lang="ts">
  import type { Reply } from "../../net/api";
  import { Fetched } from "../../net/fetched.svelte";
  import { apiAsPlayer } from "../../net/identity";
  import { t } from "../../ui/text";
  import type { Play } from "../play/play.svelte";
  import type { Find } from "../replies";
  import Achievements from "./Achievements.svelte";
  import Figures from "./Figures.svelte";
  import Finds from "./Finds.svelte";
  import WordChip from "./WordChip.svelte";

  type Page = Reply<"/api/search/{world}/words">;

  interface Props {
    play: Play;
    onvisit: (find: Find) => void;
    onrename: () => void;
  }

  const { play, onvisit, onrename }: Props = $props();

  const { standing } = $derived(play.account);
  const earned = $derived(standing?.achievements.filter(({ earned }) => earned).length ?? 0);
  let showing = $state<"words" | "achievements">("words");
  let pages = $state(1);
  const words = new Fetched(load, {
    after: () => `${pages}/${play.world.edition}/${standing?.score}/${standing?.words}`,
  });
  const none = $derived(
    words.value
      ? t("The words that you claim will be here.")
      : (words.error?.message ?? t("Loading…")),
  );

  async function load(): Promise<Page> {
    const address = `${play.world.base}/words`;
    let { finds, next } = await apiAsPlayer<Page>(address);
    for (let n = 1; n < pages && next; n++) {
      const page = await apiAsPlayer<Page>(`${address}?before=${next}`);
      [finds, next] = [[...finds, ...page.finds], page.next];
    }
    return { finds, next };
  }
</script>

{#if play.world.status?.nicknames}
  <button class="button small" onclick={onrename}>{t("Change name")}</button>
{/if}
{#if standing}
  <Figures
    figures={{
      [t("points")]: standing.score,
      [t("words")]: standing.words,
      [t("first finds")]: standing.firsts,
      [t("rank")]: standing.rank,
    }}
  />
  <div class="switch">
    <button aria-pressed={showing === "words"} onclick={() => (showing = "words")}>
      {t("My words")}
    </button>
    <button aria-pressed={showing === "achievements"} onclick={() => (showing = "achievements")}>
      {t("Achievements")}
      {earned}/{standing.achievements.length}
    </button>
  </div>
{/if}
{#if standing && showing === "achievements"}
  <Achievements {standing} planets={play.world.words.planets} />
{:else}
  {#each play.claimQueue.waiting as { id, word } (id)}
    <p><WordChip {word} /> <span class="muted">{t("waiting to be sent")}</span></p>
  {/each}
  <Finds finds={words.value?.finds ?? []} {onvisit} {none} own />
  {#if words.value?.next}<button class="button" onclick={() => pages++}>
      {t("Show more")}
    </button>{/if}
{/if}

<style>
  .switch {
    display: flex;
    padding: 0.2rem;
    border-radius: 2rem;
    background: var(--sunk);
  }
  .switch button {
    flex: auto;
    min-height: 2.3rem;
    border-radius: inherit;
    font-weight: 700;
  }
  [aria-pressed="true"] {
    background: var(--ink);
    color: var(--paper);
    forced-color-adjust: none;
  }
</style>
