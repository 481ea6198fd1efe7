<!-- @component The letters traced so far, whether they are a word, and what can be done with them. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { close } from "../../ui/icons";
  import { spoken } from "../../ui/spoken.svelte";
  import { t } from "../../ui/text";
  import { bulb } from "../icons";
  import type { Play } from "../play/play.svelte";
  import { remarkOn } from "../play/wording";
  import { inkColour, onInk } from "../render/palette";
  import { spelled } from "../spellings.svelte";

  const { play }: { play: Play } = $props();

  const remark = $derived.by(() => {
    if (play.world.status?.frozen) return t("Paused by the host");
    return play.trace.length === 1 ? t("Drag from it, or tap the next letter") : remarkOn(play);
  });
  const ink = $derived(play.traceInk || play.word.length);
</script>

<section class="card" aria-label={t("Your word")} data-verdict={play.verdict}>
  <div class="reading">
    <p
      class={["word", play.isWord && "is-word"]}
      translate="no"
      lang={spoken.lang}
      style:background={play.isWord ? inkColour(ink) : undefined}
      style:color={play.isWord ? onInk(ink) : undefined}
    >
      {play.isWord ? spelled(play.word) : play.word}
    </p>
    <p class={["remark", { hinted: play.isHinted }]}>{remark}</p>
  </div>
  <div class="actions">
    <button class="icon-button" aria-label={t("Clear")} onclick={() => play.setTrace([])}>
      <Icon path={close} />
    </button>
    {#if play.world.hasDictionary}
      <button class="button" onclick={() => play.hint()}><Icon path={bulb} />{t("Hint")}</button>
    {/if}
    <button class="button primary" disabled={!play.canClaim} onclick={() => play.claim()}>
      {t("Claim")}
    </button>
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 0.5rem;
    padding: 0.55rem 0.7rem 0.75rem;
  }
  .reading,
  .actions {
    display: flex;
    align-items: center;
    gap: 0.55rem;
  }
  .reading {
    flex-wrap: wrap;
    row-gap: 0.2rem;
  }
  .word {
    flex: none;
    padding: 0 0.5em 0 0.6em;
    outline: 1px solid transparent;
    border-radius: 1em;
    background: var(--sunk);
    font-size: 1.25rem;
    font-weight: 800;
    line-height: 1.6;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .is-word {
    outline-color: var(--line);
    forced-color-adjust: none;
  }
  .remark {
    flex: 1 1 5rem;
    color: var(--muted);
    font-size: 0.9rem;
    font-weight: 600;
    line-height: 1.1;
  }
  .is-word + .remark:not(.hinted) {
    color: var(--good);
  }
  .button {
    padding-inline: 0.8em;
  }
  .primary {
    flex: 1;
  }
</style>
