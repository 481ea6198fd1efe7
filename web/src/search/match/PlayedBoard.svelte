<!-- @component The player's own board in a match or a puzzle, from the countdown to the end. -->
<script lang="ts">
  import StartCountdown from "../../match/StartCountdown.svelte";
  import Teammates from "../../match/Teammates.svelte";
  import { placeInPath } from "../../net/places";
  import { t } from "../../ui/text";
  import TracedBoard from "../board/TracedBoard.svelte";
  import type { Cell } from "../box";
  import type { Match } from "./match.svelte";

  const { match, starts }: { match: Match; starts?: Cell[] } = $props();

  const { world, tracer, verdict } = $derived(match);
  const isCounting = $derived(world.clock?.phase === "countdown");
  const board = $derived(match.hasBoard && !isCounting ? match.board : undefined);
  const [banner, note] = $derived.by(() => {
    if (!board) return isCounting ? [] : [t("Dealing…")];
    if (!match.isRunning) return [t("Time’s up!")];
    if (!board.done) return [];
    return match.isLastBoard ? [t("All found!")] : [t("Board cleared!"), t("Here comes the next")];
  });
</script>

<TracedBoard
  {board}
  game={match}
  {tracer}
  ribbons={board ? match.ribbonsOn(board) : []}
  {starts}
  {verdict}
  {banner}
  {note}
>
  {#if isCounting}
    <StartCountdown ms={world.clock!.endsAt! - performance.now()}>
      {#if world.status?.teams}<Teammates place={placeInPath()} crowd={world.status.players} />{/if}
    </StartCountdown>
  {/if}
</TracedBoard>
