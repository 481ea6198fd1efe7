<!-- @component A puzzle on its console: how the class is doing, and what the host can do next. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../ui/text";
  import type { HostedWorld } from "../world/hosted-world.svelte";
  import MatchStage from "../world/MatchStage.svelte";
  import ClassBoards from "./ClassBoards.svelte";
  import { followPupils } from "./pupils.svelte";

  const props: { hosted: HostedWorld } = $props();

  const hosted = untrack(() => props.hosted);
  const { world, act } = hosted;
  const pupils = followPupils(hosted);
  const phase = $derived(world.clock?.phase);
  const { homework, clues_only, answers_shown } = $derived(world.status!.puzzle!);
  const behind = $derived(pupils()?.filter(({ outdated }) => outdated).length ?? 0);
</script>

<MatchStage {hosted}>
  {#snippet controls()}
    {#if phase === "podium" && clues_only && !answers_shown}
      <button class="button" onclick={() => act("answers")}>
        {t("Show pupils the words they missed")}
      </button>
    {/if}
    {#if phase === "podium" || !homework}
      <button class="button" onclick={() => act("homework")}>{t("Leave open as homework")}</button>
    {/if}
  {/snippet}
  {#snippet notices()}
    {#if behind && phase === "play"}
      <div class="notice cluster">
        <p class="grow">
          {t(
            "{count, plural, one {# pupil is} other {# pupils are}} finishing a board of the old list.",
            { count: behind },
          )}
        </p>
        <button class="button small" onclick={() => act("next")}>
          {t("Start everyone on the new list")}
        </button>
      </div>
    {/if}
  {/snippet}
  {#snippet boards()}<ClassBoards pupils={pupils()} />{/snippet}
</MatchStage>

<style>
  p {
    flex-basis: 14em;
  }
</style>
