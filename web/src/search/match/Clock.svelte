<!-- @component A match's time left, which turns urgent for the last ten seconds. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { playSound } from "../../match/sound.svelte";
  import { announce } from "../../ui/notices.svelte";
  import { clockTime } from "../../ui/format";
  import { t } from "../../ui/text";

  const { seconds, silent }: { seconds: number; silent?: boolean } = $props();

  const shown = $derived(seconds);
  $effect(() => {
    if (silent) return;
    if (shown > 0 && shown <= 5) playSound("tick");
    if (shown === 30 || shown === 10)
      untrack(() => announce(t("{seconds} seconds left", { seconds: shown })));
  });

  const text = $derived(clockTime(seconds));
</script>

<b role="timer" aria-label={t("Time left")} class={{ urgent: seconds <= 10 }}>
  {#key seconds <= 10 && seconds}<span>{text}</span>{/key}
</b>

<style>
  b {
    display: block;
    padding: 0 0.35em;
    border-radius: 0.5em;
    font-variant-numeric: tabular-nums;
    font-weight: 800;
    line-height: 1.25;
    text-align: center;
    white-space: nowrap;
  }
  .urgent {
    background: var(--pink);
    color: var(--on-bright);
  }
  .urgent span {
    display: block;
    animation: beat 0.4s ease-out;
  }
  @keyframes beat {
    from {
      transform: scale(1.25);
    }
  }
</style>
