<script lang="ts">
  import { GAMES } from "../../net/places";
  import { number } from "../../ui/format";
  import GameBar from "../../ui/GameBar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { t } from "../../ui/text";
  import { star } from "../icons";
  import type { Panel } from "../panels/Panels.svelte";
  import type { Play } from "../play/play.svelte";

  const { play, open }: { play: Play; open: (panel: Panel) => void } = $props();

  const { status, connection } = $derived(play.world);
  const score = $derived(play.account.standing?.score ?? 0);
  const waiting = $derived(play.claimQueue.waiting.length);
  const detail = $derived.by(() => {
    if (connection !== "online")
      return waiting
        ? t("{count, plural, one {# word} other {# words}} to send", { count: waiting })
        : undefined;
    if (status?.frozen) return t("Paused by the host");
    return status && t("{count, number} playing", { count: status.players });
  });
</script>

<GameBar
  title={status?.title || GAMES.search.shortName}
  status={connection}
  {detail}
  floats
  onhelp={() => open("help")}
>
  <button
    class="score"
    aria-label={t("Your score: {score, number}", { score })}
    onclick={() => open("you")}
  >
    <Icon path={star} />
    {#key score}<span>{number(score)}</span>{/key}
  </button>
</GameBar>

<style>
  .score {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.25em;
    min-height: 2.25rem;
    padding: 0 0.7em 0 0.55em;
    border-radius: 2em;
    background: var(--sun);
    color: var(--on-bright);
    font-size: 0.9rem;
    font-weight: 800;
    forced-color-adjust: none;
  }
  .score span {
    animation: pop 0.4s var(--spring);
  }
  @keyframes pop {
    from {
      transform: scale(1.6);
    }
  }
</style>
