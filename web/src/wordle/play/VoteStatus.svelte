<!-- @component One line that says where this player's vote stands. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { check } from "../../ui/icons";
  import Rich from "../../ui/Rich.svelte";
  import { upper } from "../../ui/spoken.svelte";
  import { rich, t } from "../../ui/text";
  import { closesAtOnce, takesVotes, type Room } from "../room";
  import Sentence from "../../ui/Sentence.svelte";
  import { unanswered } from "./ballot";
  import { extras } from "./extras.svelte";
  import type { Player } from "./player.svelte";
  import { explain } from "./refusals";

  const { player, room }: { player: Player; room: Room } = $props();

  const { refusal, counted } = $derived(player.ballot);
  const waiting = $derived(upper(unanswered(player.ballot)?.word ?? ""));
  const onItsWay = $derived.by(() => {
    const word = waiting;
    if (player.live.status !== "online") return t("{word} will be sent once you’re back", { word });
    const isHeld = room.hold === "paused" && player.ballot.owed;
    return isHeld
      ? t("{word} will be sent after the pause", { word })
      : t("Sending {word}…", { word });
  });
  const hint = $derived.by(() => {
    const { name } = player;
    if (!takesVotes(room)) return rich("You’re in as <name>{name}</name>", { name });
    if (player.ballot.draft.length === room.length)
      return rich("Now press Vote, <name>{name}</name>", { name });
    if (room.spelling?.any_guess && !room.top.length)
      return rich("Any {length} letters will do, <name>{name}</name>", {
        name,
        length: room.length,
      });
    return room.top.length
      ? rich("Tap a word, or type your own, <name>{name}</name>", { name })
      : rich("Type a word to vote, <name>{name}</name>", { name });
  });
  /** A game's points stay here until the player gets on with the next, or a new match starts. */
  const points = $derived.by(() => {
    const isUntouched = !room.ending && !room.rows.length && !player.ballot.draft;
    if (isUntouched && room.match?.games && room.match.game === 1) return undefined;
    return player.points?.game === room.game - Number(isUntouched) ? player.points : undefined;
  });
</script>

<div class="receipt">
  <p role="status" aria-label={t("Your vote")} class={{ refusal }}>
    {#if refusal}
      <Sentence text={explain(refusal, room)} />
    {:else if waiting}
      <Sentence text={onItsWay} />
    {:else if counted}
      <b>
        <Icon path={check} />
        <Sentence text={t("{word} counted.", { word: upper(counted.word) })} />
      </b>
      {takesVotes(room) && !closesAtOnce(room) ? t("You can change it.") : ""}
    {/if}
  </p>
  {#if refusal || waiting || counted}
    <!-- The vote's own news has the line. -->
  {:else if points && extras.parts}
    <extras.parts.PointsLine {points} lead={room.ending ? undefined : t("Last word")} />
  {:else if !room.ending && !room.info.chatOnly}
    <p class="hint">
      <Rich text={hint} />
      {#if room.info.nicknames}
        <button onclick={() => extras.open("nickname")}>
          {player.nickname ? t("Not you?") : t("Add your name")}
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
  .hint :global(b) {
    color: var(--ink);
  }
</style>
