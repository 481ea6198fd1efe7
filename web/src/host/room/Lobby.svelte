<!-- @component A big screen before Start. Only the host's browser knows the players' names. -->
<script lang="ts">
  import type { Invitation } from "../../net/places";
  import { count, number } from "../../ui/format";
  import type { Room } from "../../wordle/room";
  import HowToJoin from "./HowToJoin.svelte";
  import { byName, type RosterEntry } from "./room-host";

  const MOST_NAMES = 48;
  const COLOURS = ["pink", "sun", "mint", "sky", "orange"];

  interface Props {
    room: Room;
    invitation?: Invitation;
    players: RosterEntry[];
  }

  const { room, invitation, players }: Props = $props();

  const named = $derived([...players].sort(byName).slice(0, MOST_NAMES));
  /** In rem, so that they all fit: a name's area grows with its letters and with its padding. */
  const size = $derived(
    Math.min(1.5, Math.sqrt(380 / named.reduce((sum, { name }) => sum + name.length + 4, 0))),
  );
</script>

<div class="lobby backed">
  <div class="way stack"><HowToJoin info={room.info} length={room.length} {invitation} /></div>
  <h2>{room.players ? `${count(room.players, "player")} in` : "Waiting for players…"}</h2>
  {#if named.length}
    <ul class="plain-list cluster" style:font-size="{size}rem" aria-label="Players">
      {#each named as { id, name } (id)}
        <li class="chip" translate="no" style:background="var(--{COLOURS.at(id % COLOURS.length)})">
          {name}
        </li>
      {/each}
      {#if players.length > named.length}
        <li>and {number(players.length - named.length)} more</li>
      {/if}
    </ul>
  {:else}
    <p class="muted">One secret word, six guesses. Everyone votes, and the top word is played.</p>
  {/if}
</div>

<style>
  .lobby {
    display: grid;
    grid-template: minmax(16rem, 1fr) auto minmax(0, 10rem) / minmax(0, 1fr);
    gap: 0.6rem;
    text-align: center;
  }
  .way {
    --qr: 15.5rem;
    --join-gap: 2rem;
    place-self: center;
    width: min(100%, 54rem);
    font-size: 1.9rem;
    text-align: left;
  }
  h2 {
    font-size: 2.2rem;
  }
  p {
    font-size: 1.4rem;
  }
  ul {
    place-content: start center;
    gap: 0.3em;
    overflow: hidden;
  }
  .chip {
    color: var(--on-bright);
    animation: arrive 0.4s var(--spring);
  }
  @keyframes arrive {
    from {
      transform: scale(0.3) rotate(-12deg);
    }
  }
  @media (orientation: portrait) {
    .lobby {
      grid-template-rows: 1fr auto 1fr;
    }
    .way {
      --qr: 11rem;
      --join-gap: 1rem;
      font-size: 1.4rem;
    }
  }
</style>
