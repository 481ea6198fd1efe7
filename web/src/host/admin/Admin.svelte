<script lang="ts">
  import { api, type Reply } from "../../net/api";
  import { Fetched, isFinal } from "../../net/fetched.svelte";
  import ErrorPage from "../ErrorPage.svelte";
  import { operatorKey, takeKeyFromLink } from "../keys";
  import TopBar from "../TopBar.svelte";
  import Places, { type Listed } from "./Places.svelte";

  const REFRESH_MS = 15_000;
  const PUBLIC: Listed[] = [
    { game: "wordle", id: "main", title: "" },
    { game: "search", id: "main", title: "" },
  ];

  const key = takeKeyFromLink() || operatorKey.get();
  const listing = new Fetched(
    async () => {
      const { places } = await api<Reply<"/api/operator">>("/api/operator", { secret: key });
      return places.filter(({ id }) => id !== "main");
    },
    { everyMs: REFRESH_MS },
  );
  const isOpen = $derived(listing.value !== undefined);
  $effect(() => {
    if (isOpen) operatorKey.set(key);
  });

  let search = $state("");
  const plain = (text: string) => text.toLowerCase().replace(/[\s-]/g, "");
  const found = $derived(
    listing.value?.filter(({ id, title }) => plain(`${id}/${title}`).includes(plain(search))) ?? [],
  );

  function signOut() {
    operatorKey.set("");
    location.assign("/");
  }
</script>

{#if isFinal(listing.error)}
  <ErrorPage title={key ? "That link does not work" : "For the operator"}>
    <p>
      {#if key}It is incomplete, or has been renewed.{/if}
      On the server, run <code>crowdwords admin-link</code> and open the link that it prints.
    </p>
  </ErrorPage>
{:else}
  <TopBar />
  <main class="stack">
    <div class="cluster">
      <h1>Operator</h1>
      <a class="button small primary" href="/new">New game</a>
      <button class="button small" onclick={signOut}>Sign out</button>
    </div>
    <p class="muted">This browser has a host’s powers in every game, until you sign out.</p>
    {#if listing.error}<p class="problem" role="alert">{listing.error.message}</p>{/if}
    {#if listing.value}
      <section class="card panel stack" aria-labelledby="public">
        <h2 id="public">Public games</h2>
        <Places places={PUBLIC} />
      </section>
      <section class="card panel stack" aria-labelledby="newest">
        <h2 id="newest">Newest rooms and worlds</h2>
        {#if listing.value.length}
          <input
            class="field"
            type="search"
            aria-label="Find by title or code"
            placeholder="Find by title or code"
            bind:value={search}
          />
          <Places places={found} />
          <p class="hint">The newest 200. For an older one, add <code>/host</code> to its link.</p>
        {:else}
          <p class="muted">Nobody has hosted a game yet.</p>
        {/if}
      </section>
    {/if}
  </main>
{/if}

<style>
  main {
    gap: 1rem;
    width: min(46rem, 100% - 2rem);
    margin: 0 auto 2rem;
  }
  h1 {
    margin-right: auto;
  }
  h2 {
    font-size: 1.2em;
  }
</style>
