<!--
@component The button that ends a match of either game early, once the host has confirmed it.
Its parent then takes the focus, and so needs a tabindex.
-->
<script lang="ts">
  import { t } from "../../ui/text";
  import Confirm from "./Confirm.svelte";

  interface Props {
    /** The number of the match, while one is being played. */
    match?: number;
    isPuzzle?: boolean;
    /** What ending it does. */
    effect: string;
    onend: () => Promise<boolean>;
  }

  const { match, isPuzzle = false, effect, onend }: Props = $props();

  /** The question is dropped if its match ends meanwhile. */
  let asked = $state<number>();
  let button: HTMLElement;

  async function end() {
    const controls = button.parentElement!;
    const hasEnded = await onend();
    // The dialog first gives the focus back to this button, which can no longer be pressed.
    if (hasEnded) setTimeout(() => controls.focus());
    return hasEnded;
  }
</script>

<button
  bind:this={button}
  class="button danger"
  disabled={match === undefined}
  onclick={() => (asked = match)}
>
  {t("End now")}
</button>

{#if match !== undefined && asked === match}
  <Confirm
    title={isPuzzle ? t("End this puzzle now?") : t("End this match now?")}
    action={isPuzzle ? t("End puzzle") : t("End match")}
    onconfirm={end}
    onclose={() => (asked = undefined)}
  >
    {effect}
  </Confirm>
{/if}
