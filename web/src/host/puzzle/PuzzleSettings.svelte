<!-- @component The settings that only a puzzle has. -->
<script lang="ts">
  import { SHAPES } from "../../search/puzzle/wording";
  import { t } from "../../ui/text";
  import Amount from "../fields/Amount.svelte";
  import Choices from "../fields/Choices.svelte";
  import Toggle from "../fields/Toggle.svelte";
  import type { HostedWorld } from "../world/hosted-world.svelte";

  const DIFFICULTIES = {
    straight: { name: t("Straight"), about: SHAPES.straight },
    bends: { name: t("Bends"), about: SHAPES.bends },
    winding: { name: t("Winding"), about: SHAPES.winding },
  };

  const { hosted }: { hosted: HostedWorld } = $props();

  const puzzle = $derived(hosted.world.status!.puzzle!);
</script>

<Choices
  legend={t("Difficulty, from each pupil’s next board")}
  choices={DIFFICULTIES}
  bind:value={() => puzzle.difficulty, (difficulty) => hosted.change({ difficulty })}
/>
<Toggle
  label={t("Clues only")}
  hint={t("Pupils see a word only once they have found it.")}
  on={puzzle.clues_only}
  onchange={(clues_only) => hosted.change({ clues_only })}
/>
<Amount
  label={t("Seconds")}
  hint={t("How long the next puzzle lasts. 0 is no clock.")}
  value={hosted.world.clock?.seconds ?? 0}
  min={0}
  max={3600}
  onchange={(seconds) => hosted.change({ seconds })}
/>
