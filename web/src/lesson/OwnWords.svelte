<!-- @component A pupil's own words and meanings, starting with those they missed. -->
<script lang="ts">
  import { exactText } from "../host/create/list-text";
  import { paced } from "../match/pacing";
  import type { Reply } from "../net/api";
  import { Fetched } from "../net/fetched.svelte";
  import { apiAsPlayer } from "../net/identity";
  import { pagePath, type Place } from "../net/places";
  import Icon from "../ui/Icon.svelte";
  import { check } from "../ui/icons";
  import { saveFile } from "../ui/share";
  import { spoken } from "../ui/spoken.svelte";
  import { t } from "../ui/text";

  const PAGE = 100;

  interface Props {
    place: Place;
    /** Anything that changes when the words may have. */
    version?: unknown;
    /** How many are playing, and so may fetch theirs at the same moment. */
    crowd?: number;
  }

  const { place, version, crowd = 0 }: Props = $props();

  const load = () =>
    apiAsPlayer<Reply<"/api/{game}/{place}/me/words">>(`/api${pagePath(place)}/me/words`);
  const fetched = new Fetched(
    paced(load, () => crowd),
    { after: () => version },
  );
  const words = $derived(fetched.value?.words ?? []);
  const total = $derived(fetched.value?.total ?? 0);
  const had = $derived(words.filter((word) => word.had).length);
  let shown = $state(PAGE);

  function save() {
    const text = exactText(words.map(({ spelling, clue }) => ({ text: spelling, clue })));
    saveFile(new Blob([text], { type: "text/plain" }), `words-${place.id}.txt`);
  }
</script>

{#if total}
  <section aria-label={t("Your words")}>
    <header>
      <h3>{t("You had {had, number} of {total, number}", { had, total })}</h3>
      {#if words.length}
        <button class="button small" onclick={save}>{t("Save my words")}</button>
      {/if}
    </header>
    <ul class="plain-list">
      {#each words.slice(0, shown) as { word, spelling, clue, had } (word)}
        <li class={{ had }}>
          <b translate="no" lang={spoken.lang}>{spelling}</b>
          <small>
            {#if had}<Icon path={check} /> {t("Had it")}{:else}{t("To practise")}{/if}
          </small>
          {#if clue}<p>{clue}</p>{/if}
        </li>
      {/each}
    </ul>
    {#if shown < words.length}
      <button class="button small" onclick={() => (shown += PAGE)}>{t("Show more")}</button>
    {/if}
  </section>
{/if}

<style>
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45em;
    text-align: left;
    overflow-wrap: anywhere;
  }
  header,
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 0.6em;
  }
  header {
    margin-bottom: 0.3em;
  }
  li {
    padding: 0.45em 0.7em;
    border-left: 0.35em solid var(--orange);
    border-radius: 0.3em 0.8em 0.8em 0.3em;
    background: var(--sunk);
  }
  .had {
    border-color: var(--mint);
  }
  b {
    font-size: 1.1em;
  }
  small {
    display: flex;
    align-items: center;
    gap: 0.2em;
    font-weight: 700;
  }
  .had small {
    color: var(--good);
  }
  p {
    width: 100%;
    color: var(--muted);
    font-size: 0.9em;
    line-height: 1.25;
  }
</style>
