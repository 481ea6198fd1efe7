<script lang="ts">
  import HelpFooter from "../../match/HelpFooter.svelte";
  import Rich from "../../ui/Rich.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { rich, t } from "../../ui/text";
  import { extras } from "../play/extras.svelte";
  import type { Player } from "../play/player.svelte";
  import Rules from "../Rules.svelte";

  const { player }: { player: Player } = $props();

  const info = $derived(player.live.room?.info);
</script>

<Sheet title={t("How to play")} onclose={extras.close}>
  <div>
    <Rules
      isSecret={player.live.room?.isSecret}
      chatOnly={info?.chatOnly}
      teams={!!player.live.room?.match?.boards?.length}
    />
  </div>
  <p>
    {t(
      "The first vote starts the clock, and you can change yours until it runs out. In a tie, the word that got there first wins.",
    )}
  </p>
  <section>
    <h3>{t("Points")}</h3>
    <p>{t("Your vote scores even if it is outvoted. You see your points when the game ends.")}</p>
    <ul>
      <li>
        <Rich
          text={rich(
            "<b>10</b> for each new letter that it finds, and <b>20</b> more for placing it.",
          )}
        />
      </li>
      <li><Rich text={rich("<b>20 for each row left</b> if it is the answer.")} /></li>
      {#if !player.live.room?.isSecret}
        <li><Rich text={rich("<b>Half</b> if someone else chose that word before you.")} /></li>
      {/if}
    </ul>
  </section>
  {#if player.live.room?.match?.team}
    <p>
      <Rich
        text={rich(
          "<b>Teams:</b> each has its own board for the same word, and sees only the others’ marks. The fewest rows wins the word.",
        )}
      />
    </p>
  {/if}
  {#if info?.hardMode}
    <p>
      <Rich
        text={rich(
          "<b>Hard mode:</b> keep correct letters in place, and use every letter found so far.",
        )}
      />
    </p>
  {/if}
  <p class="keys muted">
    <Rich
      text={rich(
        "<key>Enter</key> votes, <key>Esc</key> clears, and <key>1</key> <key>2</key> <key>3</key> back a top word.",
      )}
    >
      {#snippet key(name)}<kbd>{name}</kbd>{/snippet}
    </Rich>
  </p>
  <HelpFooter
    name={player.name}
    onname={info?.nicknames ? () => extras.open("nickname") : undefined}
    hideCode={info?.hideCode}
  />
</Sheet>

<style>
  ul {
    padding-left: 1.2em;
  }
  kbd {
    padding: 0 0.35em;
    border: 1px solid var(--edge);
    border-radius: 0.3em;
    font: inherit;
  }
  @media (hover: none) {
    .keys {
      display: none;
    }
  }
</style>
