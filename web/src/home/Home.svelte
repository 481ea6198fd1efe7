<script lang="ts">
  import LanguageChoice from "../daily/LanguageChoice.svelte";
  import { dailyLanguage } from "../daily/language.svelte";
  import { watchToday } from "../daily/today";
  import { api, type Reply } from "../net/api";
  import { Fetched } from "../net/fetched.svelte";
  import CodeBox from "../ui/CodeBox.svelte";
  import Page from "../ui/Page.svelte";
  import { t } from "../ui/text";
  import DailyCard from "./DailyCard.svelte";
  import Hosting from "./Hosting.svelte";
  import SearchCard from "./SearchCard.svelte";
  import WordleCard from "./WordleCard.svelte";
  import Yours from "./Yours.svelte";

  const server = new Fetched(() => api<Reply<"/api/server">>("/api/server"));
  const mayHost = $derived(server.value?.creation !== false);
  const ownName = $derived(server.value?.name === "Crowdwords" ? undefined : server.value?.name);
  $effect(() => {
    if (ownName) document.title = ownName;
  });

  dailyLanguage.follow();
  const today = watchToday();
</script>

<Page width="70rem">
  <!-- The operator's words are not known at first, and the usual ones must not flash before them. -->
  <div class={["hero", { waiting: !server.value && !server.error }]}>
    <h1>{ownName || t("Word games for a crowd")}</h1>
    <p class="muted">{server.value?.welcome ?? t("No account, no app. Just jump in.")}</p>
  </div>
  <div class="ways">
    <section aria-labelledby="today">
      <div class="heading">
        <h2 id="today">{t("Today’s games")}</h2>
        <LanguageChoice />
      </div>
      <div class="cards">
        <DailyCard game="wordle" status={today.value?.wordle} />
        <DailyCard game="search" status={today.value?.search} />
      </div>
      <a class="button practice" href="/practice">
        {t("Practice")} <small class="muted">{t("As many words as you like")}</small>
      </a>
    </section>
    <section aria-labelledby="together">
      <div class="heading"><h2 id="together">{t("Play together")}</h2></div>
      <div class="join">
        <CodeBox />
        {#if mayHost}<a class="button" href="/new">{t("Start a match with friends")}</a>{/if}
      </div>
      <div class="cards">
        <WordleCard />
        <SearchCard />
      </div>
    </section>
  </div>
  {#if mayHost}<Hosting />{/if}
  <Yours onreceive={today.refresh} />
</Page>

<style>
  .hero {
    padding-bottom: clamp(0.25rem, 2vw, 1.5rem);
    padding-top: clamp(0rem, 3vw - 1rem, 1.5rem);
    overflow-wrap: anywhere;
  }
  .waiting {
    opacity: 0;
  }
  h1 {
    font-size: clamp(1.3rem, 6.5vw, 3.1rem);
    letter-spacing: -0.035em;
  }
  p {
    margin-top: 0.2em;
    font-size: clamp(0.95rem, 2vw, 1.2rem);
  }
  .ways,
  section,
  .join {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.75rem 2.5rem;
  }
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 2.25rem;
    margin-bottom: -0.3rem;
  }
  h2 {
    font-size: clamp(1.15rem, 2.4vw, 1.5rem);
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: clamp(0.6rem, 1.5vw, 1rem);
  }
  .practice {
    flex-wrap: wrap;
    row-gap: 0;
  }
  small {
    font-weight: 450;
  }
  @media (max-height: 38rem) {
    .ways,
    section,
    .join {
      row-gap: 0.55rem;
    }
  }
  @media (min-width: 56rem) {
    .ways {
      grid-template: auto auto auto / repeat(2, minmax(0, 1fr));
    }
    section {
      grid-row: span 3;
      grid-template-rows: subgrid;
      align-items: start;
    }
    .ways,
    section {
      row-gap: 1rem;
    }
    .cards {
      grid-row: 2;
      align-self: stretch;
    }
  }
</style>
