<!-- @component One line that says where this player's vote stands. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { check } from "../../ui/icons";
  import { closesAtOnce, takesVotes, type Room } from "../room";
  import Sentence from "../../ui/Sentence.svelte";
  import { unanswered } from "./ballot";
  import { extras } from "./extras.svelte";
  import type { Player } from "./player.svelte";
  import { explain } from "./refusals";

  const { player, room }: { player: Player; room: Room } = $props();

  const { refusal, counted } = $derived(player.ballot);
  const waiting = $derived(unanswered(player.ballot)?.word.toUpperCase());
  const onItsWay = $derived.by(() => {
    if (player.live.status !== "online") return `${waiting} will be sent once you’re back`;
    const isHeld = room.hold === "paused" && player.ballot.owed;
    return isHeld ? `${waiting} will be sent after the pause` : `Sending ${waiting}…`;
  });
  const hint = $derived.by(() => {
    if (player.ballot.draft.length === room.length) return "Now press Vote";
    return room.top.length ? "Tap a word, or type your own" : "Type a word to vote";
  });
  /** A game's points stay here until the player gets on with the next, or a new match starts. */
  const points = $derived.by(() => {
    const isUntouched = !room.ending && !room.rows.length && !player.ballot.draft;
    if (isUntouched && room.match?.games && room.match.game === 1) return undefined;
    return player.points?.game === room.game - Number(isUntouched) ? player.points : undefined;
  });
</script>

<div class="receipt">
  <p role="status" aria-label="Your vote" class={{ refusal }}>
    {#if refusal}
      <Sentence text={explain(refusal, room)} />
    {:else if waiting}
      <Sentence text={onItsWay} />
    {:else if counted}
      <b><Icon path={check} /> <span translate="no">{counted.word.toUpperCase()}</span> counted.</b>
      {takesVotes(room) && !closesAtOnce(room) ? "You can change it." : ""}
    {/if}
  </p>
  {#if refusal || waiting || counted}
    <!-- The vote's own news has the line. -->
  {:else if points && extras.parts}
    <extras.parts.PointsLine {points} lead={room.ending ? undefined : "Last word"} />
  {:else if !room.ending && !room.info.chatOnly}
    <p class="hint">
      {takesVotes(room) ? `${hint},` : "You’re in as"} <strong translate="no">{player.name}</strong>
      {#if room.info.nicknames}
        <button onclick={() => extras.open("nickname")}>
          {player.nickname ? "Not you?" : "Add your name"}
        </button>
      {/if}
    </p>
  {/if}
</div>

<style>
  .receipt {
    display: grid;
    place-content: center;
    min-height: 2em;
    color: var(--muted);
    font-size: clamp(0.75rem, 3.9vw, 0.95em);
    line-height: 1.1;
    text-align: center;
  }
  .refusal {
    color: var(--danger);
    font-weight: 700;
  }
  b {
    color: var(--good);
  }
  button {
    margin-block: -0.5em;
    padding: 0.4em;
    text-decoration: underline;
  }
  strong {
    color: var(--ink);
  }
</style>
