<script lang="ts">
  import { GAMES } from "../../net/places";
  import Connection from "../../ui/Connection.svelte";
  import { number } from "../../ui/format";
  import Icon from "../../ui/Icon.svelte";
  import { help } from "../../ui/icons";
  import Logo from "../../ui/Logo.svelte";
  import { t } from "../../ui/text";
  import { star } from "../icons";
  import type { Panel } from "../panels/Panels.svelte";
  import type { Play } from "../play/play.svelte";

  const { play, open }: { play: Play; open: (panel: Panel) => void } = $props();

  const { status, connection } = $derived(play.world);
  const score = $derived(play.account.standing?.score ?? 0);
  const waiting = $derived(play.claimQueue.waiting.length);
</script>

<header class="card">
  <Logo compact />
  <div class="about">
    <h1>{status?.title || GAMES.search.shortName}</h1>
    <p>
      <Connection status={connection} />
      {#if connection !== "online"}
        {#if waiting}<span>
            {t("{count, plural, one {# word} other {# words}} to send", { count: waiting })}
          </span>{/if}
      {:else if status?.frozen}
        <strong>{t("Frozen by the host")}</strong>
      {:else if status}
        <span>
          {t("{count, number} here", { count: status.players })} · {t(
            "{count, plural, one {# word} other {# words}}",
            { count: status.totals.words },
          )}
        </span>
      {/if}
    </p>
  </div>
  <button
    class="score"
    aria-label={t("Your score: {score, number}", { score })}
    onclick={() => open("you")}
  >
    <Icon path={star} />
    {#key score}<span>{number(score)}</span>{/key}
  </button>
  <button class="icon-button" aria-label={t("Help")} onclick={() => open("help")}>
    <Icon path={help} />
  </button>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.15rem;
    padding: 0.3rem 0.2rem 0.3rem 0.55rem;
  }
  .about {
    flex: 1;
    min-width: 0;
    padding-inline: 0.35rem 0.2rem;
  }
  h1,
  p span,
  strong {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h1 {
    font-size: 1rem;
    line-height: 1.25;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    color: var(--muted);
  }
  p span,
  strong {
    font-size: 0.8rem;
  }
  strong {
    color: var(--link);
  }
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
