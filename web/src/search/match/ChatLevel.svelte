<!-- @component How near chat is to its target. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import type { WorldStatus } from "../replies";

  const { chat }: { chat: NonNullable<WorldStatus["chat"]> } = $props();

  const { level, points, target } = $derived(chat);
</script>

<p class={{ cleared: points >= target }} style:--share="{(100 * points) / target}%">
  {t("Level {level}: {points, number} of {target, number} points", { level, points, target })}
</p>

<style>
  p {
    --fill: var(--sun);
    flex: auto;
    padding: 0.2em 0.5em;
    border: 0.08em solid var(--shadow);
    border-radius: 1em;
    background: linear-gradient(var(--fill) 0 0) 0 / var(--share) no-repeat #fff;
    color: var(--on-bright);
    font-weight: 800;
    text-align: center;
    transition: background-size 0.4s;
  }
  .cleared {
    --fill: var(--mint);
  }
</style>
