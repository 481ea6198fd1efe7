<!-- @component The host's words: those still to find first, with any clues that are revealed. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { check } from "../../ui/icons";
  import Rich from "../../ui/Rich.svelte";
  import { rich, t } from "../../ui/text";
  import type { Checklist, Find } from "../replies";
  import { spelled } from "../spellings.svelte";
  import Word from "../Word.svelte";
  import WordChip from "./WordChip.svelte";
  import Meter from "../Meter.svelte";

  /** A list can have thousands of words. */
  const PAGE = 100;

  interface Props {
    checklist: Checklist;
    onvisit: (find: Find) => void;
    /** This is given only for a host, who can reveal each hidden clue. */
    onreveal?: (word: string) => void;
  }

  const { checklist, onvisit, onreveal }: Props = $props();

  let shown = $state(PAGE);
  const words = $derived(
    [...checklist.words].sort((a, b) => Math.sign(a.times) - Math.sign(b.times)),
  );
</script>

<label>
  <span>
    <Rich
      text={rich("<b>{found, number} of {total, number}</b> found", {
        found: checklist.found,
        total: checklist.total,
      })}
    />
  </span>
  <Meter value={checklist.found} max={checklist.total} />
</label>
<ul class="plain-list">
  {#each words.slice(0, shown) as { word, clue, has_clue, times, find } (word)}
    <li>
      {#if times}
        <button disabled={!find} onclick={() => onvisit(find!)}>
          <Icon path={check} /><WordChip {word} />
          <span class="muted" translate="no">{find?.name ?? t("found")}</span>
        </button>
      {:else}
        <p class="sought"><Word {word} /></p>
      {/if}
      {#if clue}
        <p class="clue muted">{clue}</p>
      {:else if has_clue && onreveal}
        <button
          class="clue reveal"
          aria-label={t("Give clue for {word}", { word: spelled(word) })}
          onclick={() => onreveal(word)}
        >
          {t("Give clue")}
        </button>
      {/if}
    </li>
  {/each}
</ul>
{#if shown < words.length}
  <button class="button small" onclick={() => (shown += PAGE)}>{t("Show more")}</button>
{/if}

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.6em;
    margin-bottom: 0.3em;
    white-space: nowrap;
  }
  li button,
  .sought {
    display: flex;
    align-items: center;
    gap: 0.4em;
    width: 100%;
    min-height: 2.1em;
  }
  li button {
    color: var(--good);
    outline-offset: -2px;
  }
  li span {
    overflow: hidden;
    font-size: 0.9em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .sought {
    font-weight: 800;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  .sought::before {
    content: "";
    width: 1em;
    height: 1em;
    margin-inline: 0.15em;
    border: 2px solid var(--muted);
    border-radius: 50%;
  }
  .clue {
    margin: -0.2em 0 0.3em 1.9em;
    font-size: 0.9em;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  li .reveal {
    width: auto;
    color: var(--link);
    text-decoration: underline;
  }
</style>
