<!-- @component The host's words that are still to find, always in sight on a narrow screen. -->
<script lang="ts">
  import { spoken } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import type { Checklist } from "../replies";
  import { spelled } from "../spellings.svelte";

  const SHOWN = 12;

  const { checklist, onclick }: { checklist: Checklist; onclick: () => void } = $props();

  const left = $derived(checklist.words.filter(({ times }) => !times).slice(0, SHOWN));
</script>

<button class="card" {onclick}>
  <b>{checklist.found}/{checklist.total}</b>
  <span translate={left.length ? "no" : "yes"} lang={left.length ? spoken.lang : undefined}>
    {left.map(({ word }) => spelled(word)).join("\u00a0· ") || t("All found!")}
  </span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: 100%;
    padding: 0.3rem 0.7rem 0.3rem 0.35rem;
    font-size: 0.85rem;
    font-weight: 700;
    line-height: 1.25;
    text-align: left;
  }
  b {
    padding: 0.3em 0.6em;
    border-radius: 1em;
    background: var(--mint);
    color: var(--on-bright);
  }
  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    text-transform: uppercase;
  }
</style>
