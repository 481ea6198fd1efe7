<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { worded } from "../achievements";
  import { help } from "../../ui/icons";
  import { t } from "../../ui/text";
  import { trophy } from "../icons";
  import type { Score } from "../replies";
  import Word from "../Word.svelte";

  const { standing, planets }: { standing: Score; planets: string[] } = $props();

  // The server leaves out the title of a secret that is not yet earned.
  const achievements = $derived(
    standing.achievements.map((each) => (each.title ? worded(each) : each)),
  );
</script>

<ul class="plain-list">
  {#each achievements as { id, title, description, earned } (id)}
    <li class={{ earned }}>
      <span class="badge"><Icon path={title ? trophy : help} /></span>
      <div>
        <strong>{title ?? t("A secret")}</strong>
        <span class="sr-only">{earned ? t("(earned)") : t("(not earned)")}</span>
        <p class="muted">{description ?? t("You’ll know it when you find it.")}</p>
        {#if id === "astronomer" && title}
          <p class="planets">
            {#each planets as planet (planet)}
              {const found = $derived(standing.planets.includes(planet))}
              <span class={{ found }}><Word word={planet} />{found ? " ✓" : ""}</span>
            {/each}
          </p>
        {/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.6rem;
  }
  li {
    display: flex;
    align-items: start;
    gap: 0.7rem;
    line-height: 1.25;
  }
  p {
    font-size: 0.875rem;
  }
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.4rem;
    height: 2.4rem;
    border: 2px dashed var(--line);
    border-radius: 50%;
    color: var(--muted);
  }
  .earned .badge {
    border: 2px solid var(--shadow);
    background: var(--sun);
    color: var(--on-bright);
  }
  .planets {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    margin-top: 0.3rem;
    text-transform: capitalize;
  }
  .planets span {
    padding: 0.1em 0.55em;
    border-radius: 1em;
    background: var(--sunk);
    color: var(--muted);
  }
  .planets .found {
    background: var(--mint);
    color: var(--on-bright);
  }
</style>
