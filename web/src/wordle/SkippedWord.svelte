<!-- @component Tells the class a word of the host's list that was skipped, as the next game opens. -->
<script lang="ts">
  import { paced } from "../match/pacing";
  import { placeInPath } from "../net/places";
  import { toast } from "../ui/notices.svelte";
  import { t } from "../ui/text";
  import { fetchHistory } from "./history";
  import type { Room } from "./room";

  const LONG_ENOUGH_MS = 8000;

  const { room }: { room: Room } = $props();

  const fetchLast = paced(
    () => fetchHistory(placeInPath().id, 1),
    () => room.players,
  );
  let before: Room | undefined;

  async function tell() {
    const [last] = (await fetchLast()).games;
    if (last?.outcome !== "skipped" || last.struck) return;
    toast(t("Skipped: {word}", { word: last.spelling ?? last.answer }), "plain", LONG_ENOUGH_MS);
  }

  $effect(() => {
    const wasCutShort = before?.info.wordsListed && !before.ending && room.game === before.game + 1;
    before = room;
    // The word is in the history too, so a failure needs no second try.
    if (wasCutShort) tell().catch(() => {});
  });
</script>
