<script lang="ts">
  import { api, type Reply } from "../../net/api";
  import { Fetched, isFinal } from "../../net/fetched.svelte";
  import { number } from "../../ui/format";
  import ErrorPage from "../ErrorPage.svelte";
  import { operatorKey, takeKeyFromLink } from "../keys";
  import TopBar from "../TopBar.svelte";
  import Places, { size } from "./Places.svelte";

  const REFRESH_MS = 15_000;
  const PAGE = 50;

  let search = $state("");
  let order = $state("newest");
  let offset = $state(0);
  const query = $derived(
    `search=${encodeURIComponent(search)}&order=${order}&offset=${offset}&limit=${PAGE}`,
  );

  const key = takeKeyFromLink() || operatorKey.get();
  const listing = new Fetched(
    () => api<Reply<"/api/operator">>(`/api/operator?${query}`, { secret: key }),
    { everyMs: REFRESH_MS, after: () => query },
  );
  const isOpen = $derived(listing.value !== undefined);
  $effect(() => {
    if (isOpen) operatorKey.set(key);
  });

  // Signing out in another tab takes the codes off this page too.
  operatorKey.watch(() => operatorKey.get() === key || location.reload());

  function signOut() {
    operatorKey.set("");
    location.replace("/");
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
      {const { places, total, free_bytes } = $derived(listing.value)}
      <p class="cluster">
        <a class="button small" href="/wordle/main/host">Public room</a>
        <a class="button small" href="/search/main/host">Public world</a>
      </p>
      <section class="card panel stack" aria-labelledby="games">
        <h2 id="games">Rooms and worlds</h2>
        {#if free_bytes !== null}
          <p class="hint">The disk has room for {size(free_bytes)} more.</p>
        {/if}
        <div class="filters">
          <input
            class="field"
            type="search"
            maxlength="100"
            aria-label="Find by title or code"
            placeholder="Find by title or code"
            bind:value={search}
            oninput={() => (offset = 0)}
          />
          <select class="field" aria-label="Order" bind:value={order} onchange={() => (offset = 0)}>
            <option value="newest">Newest</option>
            <option value="size">Largest</option>
            <option value="played">Last played</option>
            <option value="reports">Most reports</option>
          </select>
        </div>
        <Places {places} />
        {#if offset || total > PAGE}
          <nav class="cluster" aria-label="Pages">
            <button class="button small" disabled={!offset} onclick={() => (offset -= PAGE)}>
              Previous
            </button>
            <button
              class="button small"
              disabled={offset + PAGE >= total}
              onclick={() => (offset += PAGE)}
            >
              Next
            </button>
            <span class="muted" role="status">
              Page {number(offset / PAGE + 1)} of {number(Math.ceil(total / PAGE))}
            </span>
          </nav>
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
  .filters {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 0.5rem;
  }
  h2 {
    font-size: 1.2em;
  }
</style>
