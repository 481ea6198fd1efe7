<script lang="ts">
  import { Fetched } from "../net/fetched.svelte";
  import { isCreationAllowed } from "../net/places";
  import CodeBox from "../ui/CodeBox.svelte";
  import Page from "../ui/Page.svelte";
  import Word from "../wordle/Word.svelte";
  import Hosting from "./Hosting.svelte";
  import SearchCard from "./SearchCard.svelte";
  import WordleCard from "./WordleCard.svelte";
  import Yours from "./Yours.svelte";

  const creation = new Fetched(isCreationAllowed);
  const mayHost = $derived(creation.value !== false);
</script>

<Page width="70rem">
  <div class="hero">
    <div>
      <h1>
        Word games for a <span aria-hidden="true"><Word word="crowd" marks="cpcpc" /></span><span
          class="sr-only"
        >
          crowd
        </span>
      </h1>
      <p class="muted">No account, no app. Just jump in.</p>
    </div>
    <div class="ways">
      <CodeBox />
      {#if mayHost}<a class="button" href="/new">Start a match with friends</a>{/if}
    </div>
  </div>
  <div class="games">
    <WordleCard />
    <SearchCard />
  </div>
  {#if mayHost}<Hosting />{/if}
  <Yours />
</Page>

<style>
  .hero,
  .games {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem 1.75rem;
  }
  .hero {
    align-items: center;
    padding-block: clamp(0.25rem, 2.5vw, 2rem) clamp(1.1rem, 3vw, 2.25rem);
  }
  .ways {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
  }
  a {
    background: var(--sun);
    color: var(--on-bright);
  }
  h1 {
    font-size: clamp(1.3rem, 6.3vw, 3.1rem);
    letter-spacing: -0.035em;
  }
  h1 span {
    font-size: 0.66em;
    letter-spacing: 0;
    vertical-align: 0.25em;
  }
  p {
    margin-top: 0.4em;
    font-size: clamp(0.95rem, 2vw, 1.2rem);
  }
  @media (min-width: 48rem) {
    .games {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  @media (min-width: 68rem) {
    .hero {
      grid-template-columns: 1fr 19rem;
    }
  }
</style>
