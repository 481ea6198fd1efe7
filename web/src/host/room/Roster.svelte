<!-- @component Who is here, and who has voted. It is in name order, so that rows stay put. -->
<script lang="ts">
  import { number } from "../../ui/format";
  import type { Room } from "../../wordle/room";
  import { byName, type RosterEntry } from "./room-host";

  const MOST_SENT = 1000;
  const MOST_SHOWN = 100;
  const SEARCHABLE_FROM = 12;

  interface Props {
    players: RosterEntry[];
    room?: Room;
    onremove: (player: RosterEntry) => void;
  }

  const { players, room, onremove }: Props = $props();

  let onlyWaiting = $state(false);
  let search = $state("");
  const isRound = $derived(room !== undefined && room.hold !== "lobby" && !room.ending);
  const waiting = $derived(players.filter(({ word }) => !word));
  const found = $derived(
    (isRound && onlyWaiting ? waiting : players)
      .filter(({ name, word }) =>
        `${name} ${word ?? ""}`.toLowerCase().includes(search.toLowerCase()),
      )
      .sort(byName),
  );
</script>

<section class="stack" aria-label="Players">
  <div class="cluster">
    <h2 class="grow">
      {players.length ? number(players.length) : "Nobody"}
      {players.length < MOST_SENT ? "here" : "of those here"}
    </h2>
    <button
      class="button small"
      aria-pressed={isRound && onlyWaiting}
      disabled={!isRound}
      onclick={() => (onlyWaiting = !onlyWaiting)}
    >
      Not voted{isRound ? `: ${number(waiting.length)}` : ""}
    </button>
  </div>
  {#if players.length >= SEARCHABLE_FROM || search}
    <input
      class="field"
      type="search"
      aria-label="Find a name or a vote"
      placeholder="Find a name or a vote"
      bind:value={search}
    />
  {/if}
  <ul class="item-list">
    {#each found.slice(0, MOST_SHOWN) as player (player.id)}
      <li>
        <span class="grow">
          <b>{player.name}</b>
          {#if player.id < 0}<span class="hint">in chat</span>{/if}
        </span>
        {#if isRound && player.word}
          <span class="chip done word">{player.word}</span>
        {:else if isRound}
          <span class="hint">thinking…</span>
        {/if}
        <button class="remove" aria-label="Remove {player.name}" onclick={() => onremove(player)}>
          Remove
        </button>
      </li>
    {:else}
      <li class="muted">
        {#if search}Nobody matches.{:else if players.length}Everyone has voted.{:else}
          Share the code, or open the big screen.
        {/if}
      </li>
    {/each}
  </ul>
  {#if found.length > MOST_SHOWN}
    <p class="hint">And {number(found.length - MOST_SHOWN)} more. Search to find them.</p>
  {/if}
</section>

<style>
  .chip,
  .remove {
    font-size: 0.875em;
  }
  .remove {
    padding: 0.5em 0 0.5em 0.5em;
    color: var(--danger);
    text-decoration: underline;
  }
</style>
