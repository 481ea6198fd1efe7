<!-- @component Offers to create a room or world, and lists those that this browser hosts. -->
<script lang="ts">
  import { Fetched } from "../net/fetched.svelte";
  import { allHosted, watchHosted } from "../net/hosted";
  import { GAMES, isCreationAllowed } from "../net/places";
  import Icon from "../ui/Icon.svelte";
  import { plus } from "../ui/icons";

  let hosted = $state.raw(allHosted());
  watchHosted(() => (hosted = allHosted()));
  const creation = new Fetched(isCreationAllowed);
</script>

{#if creation.value !== false}
  <section class="offer">
    <div>
      <h2>Bring your own crowd</h2>
      <p>A private game for a class, a stream or a party, with your own words and a big screen.</p>
    </div>
    <a class="button" href="/new"><Icon path={plus} /> Host a game</a>
  </section>
{/if}
{#if hosted.length}
  <section>
    <h2>Yours</h2>
    <ul class="plain-list">
      {#each hosted as { game, id, title } (game + id)}
        <li>
          <a class="button" href="/{game}/{id}/host">
            {title || id.toUpperCase()} <small class="muted">{GAMES[game].shortName}</small>
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    margin-top: 1.75rem;
  }
  .offer,
  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.75rem;
  }
  .offer {
    justify-content: space-between;
    padding: 1.25rem 1.5rem;
    border-radius: 1.75rem 1.75rem 1.75rem 0.3rem;
    background: var(--sun);
    color: var(--on-bright);
  }
  h2 {
    margin-bottom: 0.3rem;
  }
  ul {
    margin-top: 0.5rem;
    overflow-wrap: anywhere;
  }
</style>
