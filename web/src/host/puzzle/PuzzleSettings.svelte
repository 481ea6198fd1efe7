<!-- @component The settings that only a puzzle has. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import Amount from "../fields/Amount.svelte";
  import PuzzleRules from "../fields/PuzzleRules.svelte";
  import type { HostedWorld } from "../world/hosted-world.svelte";

  const { hosted }: { hosted: HostedWorld } = $props();

  const puzzle = $derived(hosted.world.status!.puzzle!);
</script>

<PuzzleRules
  difficulty={puzzle.difficulty}
  cluesOnly={puzzle.clues_only}
  onchange={hosted.change}
/>
<p class="hint">{t("These apply from each pupil’s next board.")}</p>
<Amount
  label={t("Seconds")}
  hint={t("How long the next puzzle lasts. 0 is no clock.")}
  value={hosted.world.clock?.seconds ?? 0}
  min={0}
  max={3600}
  onchange={(seconds) => hosted.change({ seconds })}
/>
