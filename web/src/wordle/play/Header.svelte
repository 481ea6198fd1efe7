<script lang="ts">
  import GameBar from "../../ui/GameBar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { chart } from "../../ui/icons";
  import { t } from "../../ui/text";
  import type { LiveRoom } from "../live.svelte";
  import { titleOf } from "../wording";
  import { extras } from "./extras.svelte";

  const { live }: { live: LiveRoom } = $props();

  const { room, status } = $derived(live);
  const title = $derived(titleOf(room?.info.title));
  const detail = $derived.by(() => {
    if (!room || status !== "online") return undefined;
    return room.info.chatOnly
      ? t("{count, number} watching", { count: room.players })
      : t("{count, number} playing", { count: room.players });
  });
  $effect(() => {
    document.title = `${title} · Crowdwords`;
  });
</script>

<GameBar {title} {status} {detail} onhelp={() => extras.open("help")}>
  <button class="icon-button" aria-label={t("Standings")} onclick={() => extras.open("standings")}>
    <Icon path={chart} />
  </button>
</GameBar>
