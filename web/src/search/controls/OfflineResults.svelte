<!-- @component Lists the result of each claim that was made offline. -->
<script lang="ts">
  import { announce } from "../../ui/notices.svelte";
  import WordChip from "../panels/WordChip.svelte";
  import { succeeded, type ClaimQueue, type Settled } from "../play/claim-queue.svelte";
  import { outcomeText } from "../play/wording";
  import Card from "./Card.svelte";

  let { claimQueue, delivered = $bindable() }: { claimQueue: ClaimQueue; delivered: Settled[] } =
    $props();

  $effect(() =>
    claimQueue.settled.on((settled) => {
      if (!settled.claim.offline) return;
      delivered = [...delivered, settled];
      announce(`${settled.claim.word}: ${outcomeText(settled.outcome)}`);
    }),
  );
</script>

{#if delivered.length}
  <Card label="Words found offline" onclose={() => (delivered = [])}>
    <h2>Your offline words are in</h2>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ul class="plain-list" tabindex="0">
      {#each delivered as { claim, outcome } (claim.id)}
        <li class={{ lost: !succeeded(outcome) }}>
          <WordChip word={claim.word} />
          {outcomeText(outcome)}
        </li>
      {/each}
    </ul>
  </Card>
{/if}

<style>
  h2 {
    font-size: 1.1rem;
  }
  ul {
    display: grid;
    gap: 0.3rem;
    width: 100%;
    max-height: 30vh;
    overflow: auto;
    color: var(--good);
    font-weight: 600;
  }
  .lost {
    color: var(--danger);
  }
</style>
