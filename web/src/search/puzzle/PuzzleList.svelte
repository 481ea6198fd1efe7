<!--
@component A puzzle's words or clues, as buttons. Finding one changes nothing's size, so the board
above stays where it is.
-->
<script lang="ts">
  import { spoken, upper } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import type { PuzzleWord } from "../replies";
  import { colourAt } from "./puzzle.svelte";

  interface Props {
    words: PuzzleWord[];
    cluesOnly: boolean;
    onpick: (position: number) => void;
  }

  const { words, cluesOnly, onpick }: Props = $props();
</script>

<ul class={["plain-list", { clues: cluesOnly }]} aria-label={t("Words to find")}>
  {#each words as { spelling, clue, length, found, first }, n (n)}
    <li>
      <button
        class={{ found, hinted: first && !found }}
        style:background={found ? colourAt(n) : undefined}
        data-meaning={n}
        onclick={() => onpick(n)}
      >
        {#if found}<span class="sr-only">{t("found:")}</span>{/if}
        {#if cluesOnly}
          <span class="clue">{clue ?? t("No clue")}</span>
          <span class="size" aria-hidden="true">
            {#if first}<b translate="no">{upper(first.letter)}</b>{/if}{length}
          </span>
          {#if !found}
            <span class="sr-only">
              {t("{count, plural, one {# letter} other {# letters}}", { count: length })}
            </span>
          {/if}
        {/if}
        {#if spelling}<span class="word" translate="no" lang={spoken.lang}>{spelling}</span>{/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25em;
  }
  li {
    max-width: 100%;
  }
  button {
    position: relative;
    width: 100%;
    height: 100%;
    min-height: 2em;
    padding: 0 0.6em;
    border: 2px solid var(--line);
    border-radius: 0.7em;
    background: var(--card);
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .word {
    font-weight: 750;
  }
  .hinted {
    border-color: var(--link);
  }
  .found {
    border-color: transparent;
    color: var(--on-bright);
  }
  ul:not(.clues) .found .word {
    text-decoration: line-through;
  }
  .clues {
    display: grid;
    grid-template-columns: repeat(var(--clue-columns, 2), minmax(0, 1fr));
    font-size: 0.85em;
  }
  .clues button {
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-height: 2.6em;
    padding: 0.15em 0.25em 0.15em 0.45em;
    text-align: start;
  }
  .clue {
    display: -webkit-box;
    flex: 1;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--clue-lines, 3);
    line-clamp: var(--clue-lines, 3);
    line-height: 1.15;
  }
  .size {
    display: grid;
    flex: none;
    width: 1.3em;
    color: var(--muted);
    font-weight: 700;
    line-height: 0.95;
    text-align: center;
  }
  .size b {
    color: var(--link);
  }
  .found .clue,
  .found .size {
    visibility: hidden;
  }
  .clues .word {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    overflow: hidden;
    font-size: 1.15em;
    text-align: center;
  }
</style>
