<!-- @component Lists the result of each claim that was made offline. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import WordChip from "../panels/WordChip.svelte";
  import { succeeded, type ClaimQueue } from "../play/claim-queue.svelte";
  import { outcomeText } from "../play/wording";
  import Card from "./Card.svelte";

  const { claimQueue }: { claimQueue: ClaimQueue } = $props();

  const { results } = $derived(claimQueue);
  const heading = $derived.by(() => {
    const won = results.filter(({ outcome }) => succeeded(outcome)).length;
    const count = results.length;
    if (!won)
      return t(
        "{count, plural, one {Your offline word didn’t count} other {Your offline words didn’t count}}",
        { count },
      );
    if (won === count)
      return t(
        "{count, plural, one {Your offline word counted} other {Your offline words counted}}",
        { count },
      );
    return t("{won, number} of your {count, number} offline words counted", { won, count });
  });
</script>

<Card label={t("Words found offline")} onclose={() => claimQueue.dismissResults()}>
  <h2>{heading}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul class="plain-list" tabindex="0">
    {#each results as { claim, outcome } (claim.id)}
      <li class={{ lost: !succeeded(outcome) }}>
        <WordChip word={claim.word} ink={claim.ink} />
        {outcomeText(outcome)}
      </li>
    {/each}
  </ul>
</Card>

<style>
  h2 {
    font-size: 1.15em;
  }
  ul {
    display: grid;
    gap: 0.3rem;
    width: 100%;
    max-height: min(30vh, 100dvh - 13rem);
    overflow: auto;
    color: var(--good);
    font-weight: 600;
  }
  .lost {
    color: var(--danger);
  }
</style>
