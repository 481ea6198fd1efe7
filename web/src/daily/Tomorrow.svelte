<!-- @component The time until the next day's game, and then a button that starts it. -->
<script lang="ts">
  import { language, t } from "../ui/text";

  /** `seconds` is the `seconds_left` of the latest reply. */
  const { seconds, onnext }: { seconds: number; onnext: () => void } = $props();

  const endsAt = $derived(Date.now() + seconds * 1000);
  let now = $state(Date.now());
  $effect(() => {
    now = Math.max(Date.now(), endsAt - seconds * 1000);
    const timer = setInterval(() => (now = Date.now()), 1000);
    return () => clearInterval(timer);
  });

  const minutes = $derived(Math.ceil((endsAt - now) / 60_000));
  const time = $derived(
    Object.entries({ hour: Math.floor(minutes / 60), minute: minutes % 60 })
      .filter(([, amount]) => amount)
      .map(([unit, amount]) => amount.toLocaleString(language, { style: "unit", unit }))
      .join(" "),
  );
</script>

{#if minutes > 0}
  <p class="muted">{t("The next one comes in {time}", { time })}</p>
{:else}
  <button class="button small" onclick={onnext}>{t("Play today’s")}</button>
{/if}

<style>
  p {
    text-wrap: balance;
  }
</style>
