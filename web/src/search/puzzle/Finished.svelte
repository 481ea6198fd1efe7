<!-- @component What a pupil sees who has every word while the puzzle is still open. -->
<script lang="ts">
  import OwnWords from "../../lesson/OwnWords.svelte";
  import type { Place } from "../../net/places";
  import { t } from "../../ui/text";
  import type { Match } from "../match/match.svelte";
  import "../../match/match.css";

  const { match, place, onname }: { match: Match; place: Place; onname: () => void } = $props();

  const { total, points } = $derived(match.board!.puzzle!);
  const me = $derived(match.me.value);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a long one scrolls) -->
<section class="match-page" aria-label={t("All found!")} tabindex="0">
  <h2 class="match-title">{t("All found!")}</h2>
  <p>
    {t(
      "{total, plural, one {# word} other {# words}} for {points, plural, one {# point} other {# points}}. Your teacher has your result under the name {name}.",
      { total, points, name: me?.name ?? "…" },
    )}
  </p>
  {#if match.world.status?.nicknames && me}
    <button class={["button", me.nickname ? "small" : "primary"]} onclick={onname}>
      {me.nickname ? t("Not you?") : t("Add your name")}
    </button>
  {/if}
  <OwnWords {place} />
</section>

<style>
  section {
    padding-bottom: 1em;
  }
  button {
    align-self: center;
  }
  p {
    text-align: center;
  }
</style>
