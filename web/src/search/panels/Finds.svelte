<!-- @component Found words, each a button that goes to it. -->
<script lang="ts">
  import { ago } from "../../ui/format";
  import { t } from "../../ui/text";
  import type { Find } from "../replies";
  import WordChip from "./WordChip.svelte";

  interface Props {
    finds: Find[];
    onvisit: (find: Find) => void;
    /** The text to show when there are no finds. */
    none: string;
    /** Leaves out the time of each find. */
    brief?: boolean;
    /** Leaves out the finder's name. */
    own?: boolean;
  }

  const { finds, onvisit, none, brief, own }: Props = $props();
</script>

{#if finds.length}
  <ul class="plain-list">
    {#each finds as find (find.serial)}
      <li>
        <button onclick={() => onvisit(find)}>
          <WordChip word={find.word} ink={find.ink} />
          <span class="muted">
            {#if !own}<span translate="no">{find.name}</span>{:else if find.first}{t(
                "first find",
              )}{/if}
            {#if !brief}{own && !find.first ? "" : "·"} {ago(find.at)}{/if}
          </span>
          {#if !find.hinted}<strong>+{find.points}</strong>{/if}
        </button>
      </li>
    {/each}
  </ul>
{:else}
  <p class="muted">{none}</p>
{/if}

<style>
  ul {
    margin-inline: -0.35rem;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.5em;
    width: 100%;
    min-height: 2.4em;
    padding: 0 0.35rem;
    border-radius: 0.7rem;
    outline-offset: -2px;
    text-align: left;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--sunk);
    }
  }
  span.muted {
    flex: 1;
    overflow: hidden;
    font-size: 0.9em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
