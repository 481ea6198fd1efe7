<!-- @component The time left, as a ring 4em across. -->
<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { pause, people } from "../ui/icons";
  import { t } from "../ui/text";
  import { timeLeft, type Room } from "./room";

  const { room }: { room: Room } = $props();

  let left = $state(0);
  const seconds = $derived(Math.ceil(left / 1000));
  const running = $derived(room.timer.total > 0);
  /** It moves in steps of about a pixel, so that a long round is not painted at every frame. */
  const share = $derived(Math.round((left / room.timer.total) * 400) / 400);

  $effect(() => {
    const tick = () => (left = timeLeft(room, performance.now()));
    tick();
    const timer = running ? setInterval(tick, 100) : undefined;
    return () => clearInterval(timer);
  });
</script>

<div
  class={["countdown", { running, urgent: running && seconds <= 3 && !room.ending }]}
  role="timer"
  aria-label={room.ending ? t("Seconds to the next word") : t("Seconds left to vote")}
>
  <svg viewBox="0 0 40 40" aria-hidden="true">
    <circle cx="20" cy="20" r="17" />
    {#if running}
      <circle cx="20" cy="20" r="17" pathLength="1" style:--used={share - 1} />
    {/if}
  </svg>
  <b class={{ long: seconds > 99 }}>
    {#if running}{seconds}{:else}<Icon path={room.hold === "paused" ? pause : people} />{/if}
  </b>
</div>

<style>
  .countdown {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 4em;
    height: 4em;
    color: var(--muted);
  }
  svg {
    position: absolute;
    inset: 0;
    fill: none;
    stroke: var(--line);
    stroke-width: 5;
    transform: rotate(-90deg);
  }
  [pathLength] {
    stroke: var(--link);
    stroke-dasharray: 1 2;
    stroke-dashoffset: calc(-1px * var(--used));
    stroke-linecap: round;
    transition: stroke-dashoffset 0.1s linear;
  }
  b {
    display: flex;
    font-size: 1.2em;
    font-weight: 800;
    font-variant-numeric: tabular-nums;
  }
  .running b {
    color: var(--ink);
    font-size: 1.75em;
  }
  .running .long {
    font-size: 1.3em;
  }
  .urgent {
    --link: var(--danger);
    animation: beat 1s infinite;
  }
  @keyframes beat {
    15% {
      transform: scale(1.1);
    }
  }
</style>
