<!-- @component How a host's whole list went, sized by the text around it.
Of a very long one, the last hundred words. -->
<script lang="ts">
  import Standings from "../match/Standings.svelte";
  import { inWords } from "../match/wording";
  import { Fetched } from "../net/fetched.svelte";
  import { asWritten, spoken } from "../ui/spoken.svelte";
  import { t } from "../ui/text";
  import { fetchHistory, medallists } from "./history";
  import { standingsVersion, type Room } from "./room";

  const LONGEST = 100;
  const MEDALS = ["🥇", "🥈", "🥉"];

  const { id, room, big }: { id: string; room: Room; big?: boolean } = $props();

  const played = $derived(room.info.wordsUsed + 1);
  const history = new Fetched(() => fetchHistory(id, Math.min(played, LONGEST)), {
    after: () => room.revision,
  });
  const games = $derived([...(history.value?.games ?? [])].reverse());
  const solved = $derived(games.filter(({ outcome }) => outcome === "won").length);
</script>

<section aria-label={t("Summary")}>
  {#if games.length}
    <h2>
      {played > LONGEST
        ? t("Together you solved {solved} of the last {count} words", {
            solved,
            count: games.length,
          })
        : t("Together you solved {solved} of {count, plural, one {# word} other {# words}}", {
            solved,
            count: games.length,
          })}
    </h2>
    <ul class="plain-list" style:--size="{4.2 / games.length ** 0.5}em">
      {#each games as { number, answer, spelling, outcome, rows } (number)}
        <li class={outcome}>
          <strong translate="no" lang={spoken.lang}>{asWritten(answer, spelling)}</strong>
          <small>
            {{
              won: t("in {rows}", { rows: rows.length }),
              lost: t("missed"),
              skipped: t("skipped"),
            }[outcome]}
          </small>
        </li>
      {/each}
    </ul>
    <div class="points">
      <Standings
        place={{ game: "wordle", id }}
        {big}
        limit={5}
        version={standingsVersion(room)}
        crowd={room.players}
      />
    </div>
    {const stars = $derived(medallists(games))}
    {#if stars.length}
      <h3>{t("First to the answer")}</h3>
      <ol class={["plain-list", { many: stars.length > 4 }]}>
        {#each stars as { id, name, firsts, rank } (id)}
          <li class={["card", { best: rank === 1 }]}>
            <b translate="no">{MEDALS[rank - 1]} {name}</b>
            {inWords(firsts)}
          </li>
        {/each}
      </ol>
    {/if}
  {:else}
    <p class="muted">{history.error?.message ?? t("Loading…")}</p>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.75em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.9em;
  }
  h3 {
    margin-top: 0.5em;
  }
  ul,
  ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em;
  }
  /* Longer lists are set smaller, so that a big screen holds every word. */
  ul {
    font-size: clamp(0.75em, var(--size), 1.2em);
  }
  ul li {
    padding: 0.2em 0.7em;
    border-radius: 1em 1em 1em 0.2em;
    background: var(--absent);
  }
  ul .won {
    background: var(--mint);
    color: var(--on-bright);
  }
  .card {
    display: grid;
    padding: 0.4em 1em;
    line-height: 1.2;
  }
  .points {
    justify-self: center;
    width: min(100%, 24em);
    text-align: left;
  }
  .many {
    font-size: 0.75em;
  }
  .best {
    background: var(--sun);
    color: var(--on-bright);
  }
  b {
    font-size: 1.25em;
  }
</style>
