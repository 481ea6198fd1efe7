<!-- @component The word so far, or what became of the last. It is above the board, clear of the hand. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../../ui/Icon.svelte";
  import { close } from "../../ui/icons";
  import { spoken } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import Word from "../Word.svelte";
  import type { Tracer, Verdict } from "./tracer.svelte";

  interface Props {
    tracer: Tracer;
    verdict?: Verdict;
    /** A word that the server has yet to judge. */
    waiting?: string;
    isCutOff: boolean;
    /** This and `children` are shown while there is no word to show. */
    advice: string;
    children?: Snippet;
  }

  const { tracer, verdict, waiting, isCutOff, advice, children }: Props = $props();
</script>

<section aria-label={t("Your word")}>
  {#if tracer.trace.length}
    <p class="traced">
      <b translate="no" lang={spoken.lang}>{tracer.word}</b>
      {#if verdict?.tone === "late"}<small>
          <span><Word word={verdict.word} /></span>: {verdict.text}
        </small>{/if}
    </p>
    {#if !tracer.isPressed || (!tracer.isSliding && tracer.trace.length > 1)}
      <button class="icon-button" aria-label={t("Clear")} onclick={() => tracer.clear()}>
        <Icon path={close} />
      </button>
      <button
        class="button small primary"
        disabled={!tracer.isLongEnough}
        onclick={() => tracer.submit()}
      >
        {t("Claim")}
      </button>
    {/if}
  {:else if waiting}
    <p>
      <b><Word word={waiting} /></b>
      {#if isCutOff}{t("waits for a connection")}{/if}
    </p>
  {:else if verdict}
    {#key verdict}
      <p class="verdict {verdict.tone}">
        <b><Word word={verdict.word} /></b> <span>{verdict.text}</span>
      </p>
    {/key}
  {:else}
    <p class="advice muted">{advice}</p>
    {@render children?.()}
  {/if}
</section>

<style>
  section,
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    height: 100%;
  }
  p {
    flex: 1;
    min-width: 0;
    padding: 0 0.6em;
    border-radius: 0.8em;
    font-weight: 650;
    line-height: 1;
  }
  b {
    flex: none;
    font-size: 1.3em;
    font-weight: 800;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  .advice {
    padding: 0;
    font-size: 0.9em;
    text-align: center;
  }
  small span {
    text-transform: uppercase;
  }
  .traced {
    overflow: hidden;
    background: var(--ink);
    color: var(--paper);
  }
  .verdict {
    background: var(--sun);
    color: var(--on-bright);
    animation: shake 0.3s;
  }
  .bad {
    background: var(--pink);
  }
  .good {
    background: var(--mint);
    animation: cheer 0.35s var(--spring);
  }
  .good span {
    font-size: 1.3em;
    font-weight: 800;
  }
  @keyframes shake {
    25% {
      translate: -0.3em;
    }
    75% {
      translate: 0.3em;
    }
  }
  @keyframes cheer {
    from {
      scale: 0.7;
    }
  }
</style>
