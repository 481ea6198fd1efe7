<!-- @component Where to go after one daily game: the other one, practice, or the live crowd. -->
<script lang="ts">
  import type { Game } from "../net/places";
  import Icon from "../ui/Icon.svelte";
  import { arrow, check } from "../ui/icons";
  import { t } from "../ui/text";
  import { dailyName, watchToday } from "./today";

  const { after }: { after: Game } = $props();

  const other = $derived(after === "wordle" ? "search" : "wordle");
  const today = watchToday();
  const isDone = $derived(typeof today.value?.[other].result === "number");
</script>

<nav aria-label={t("More to play")}>
  <a class={["button", { fresh: !isDone }]} href="/daily/{other}">
    {dailyName(other)}
    <Icon path={isDone ? check : arrow} />
    {#if isDone}<span class="sr-only">{t("Done")}</span>{/if}
  </a>
  <a class="button" href="/practice">{t("Practice")}</a>
  <a class="button" href="/{after}/main">{t("Play live")}</a>
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem 0.5rem;
  }
  .button {
    flex: auto;
    padding-inline: 0.7em;
  }
  .fresh {
    background: var(--mint);
    color: var(--on-bright);
  }
</style>
