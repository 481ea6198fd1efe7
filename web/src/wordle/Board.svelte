<!-- @component The six rows, as large as fits in the parent, which must have a size of its own. -->
<script lang="ts">
  import { t } from "../ui/text";
  import { spell } from "./marks";
  import { isOver, MAX_ROWS, type Row, type State, type Tally } from "./messages";
  import Tick from "./Tick.svelte";
  import Tile from "./Tile.svelte";

  /** What the open row shows. Without an entry, it shows the leading word. */
  export interface Entry {
    word: string;
    look: "typed" | "refused" | "sent" | "counted" | "leader";
  }

  /** As much of a game as the board needs. A live room is one. */
  export interface Shown {
    length: number;
    state: State;
    rows: Pick<Row, "word" | "marks">[];
    top?: Tally[];
  }

  const {
    room,
    entry,
    label = t("Board"),
  }: { room: Shown; entry?: Entry; label?: string } = $props();

  const LOOKS = {
    typed: t("typed"),
    refused: t("refused"),
    sent: t("sent"),
    counted: t("counted"),
    leader: t("leader"),
  };
  const nameRow = (index: number, spelled: string) =>
    t("Guess {row}, {spelled}", { row: index + 1, spelled });

  const positions = $derived([...Array(room.length).keys()]);
  const open = $derived(isOver(room.state) && entry?.look !== "refused" ? -1 : room.rows.length);
  const shown: Entry = $derived(entry ?? { word: room.top?.[0]?.word ?? "", look: "leader" });
</script>

<div class="fit">
  <div class="board" role="group" aria-label={label} style:--length={room.length}>
    {#each [...Array(MAX_ROWS).keys()] as index (index)}
      {const row = $derived(room.rows[index])}
      {#if row}
        <div
          class={["row", index === room.rows.length - 1 && "latest", room.state === "won" && "won"]}
          role="img"
          aria-label={nameRow(index, spell(row.word, row.marks))}
        >
          {#each positions as i (i)}
            <span style:--i={i}><Tile letter={row.word[i]} mark={row.marks[i]} /></span>
          {/each}
        </div>
      {:else if index === open}
        <div
          class="row open"
          data-look={shown.look}
          role="img"
          aria-label={nameRow(
            index,
            shown.word ? `${LOOKS[shown.look]}: ${shown.word}` : t("open"),
          )}
        >
          {#each positions as i (i)}
            <span class={{ blank: !shown.word[i] }}><Tile letter={shown.word[i]} /></span>
          {/each}
          {#if shown.look === "counted"}<Tick />{/if}
        </div>
      {:else}
        <div class="row empty">
          {#each positions as i (i)}<span><Tile /></span>{/each}
        </div>
      {/if}
    {/each}
  </div>
</div>

<style>
  .fit {
    container-type: size;
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
  }
  .board {
    display: grid;
    gap: 0.1em;
    /* A tile and its gap take 1.9em across, and a row 2.1em down. */
    font-size: min(100cqw / (var(--length) * 1.9 + 0.2), 100cqh / 12.6);
  }
  .row {
    display: flex;
    gap: 0.15em;
    padding: 0.125em 0.17em;
    border-radius: 0.6em;
  }
  span {
    display: flex;
  }
  .empty span {
    border-radius: 50%;
    background: var(--line);
    transform: scale(0.24);
  }
  .open {
    position: relative;
    background: var(--card);
    box-shadow:
      inset 0 0 0 max(2px, 0.06em) var(--edge),
      0 0.11em var(--shadow);
    transition: background 0.2s;
  }
  .blank {
    background: linear-gradient(var(--edge) 0 0) 50% 82% / 55% max(2px, 0.06em) no-repeat;
  }
  [data-look="typed"] span:not(.blank) {
    animation: pop 0.15s;
  }
  [data-look="leader"],
  [data-look="sent"] {
    color: var(--muted);
  }
  [data-look="leader"] :global(.tile) {
    font-weight: 400;
  }
  [data-look="counted"] {
    background: var(--bubble);
  }
  [data-look="refused"] {
    color: var(--danger);
    animation: shake 0.35s;
  }
  .latest {
    animation: drop 0.4s var(--spring);
  }
  .latest span {
    animation: turn 0.45s calc(0.3s + var(--i) * 0.11s) backwards;
  }
  .latest :global(.tile),
  .latest :global(.tile::before) {
    animation: unmarked calc(0.52s + var(--i) * 0.11s) step-end;
  }
  .latest.won span {
    animation:
      turn 0.45s calc(0.3s + var(--i) * 0.11s) backwards,
      cheer 0.7s calc(1.3s + var(--i) * 0.08s) 3;
  }
  @media (forced-colors: active) {
    .open {
      outline: 2px solid;
      outline-offset: -2px;
    }
    .blank,
    .empty span {
      forced-color-adjust: none;
      --edge: CanvasText;
      --line: GrayText;
    }
  }
  @keyframes pop {
    from {
      transform: scale(1.35);
    }
  }
  @keyframes shake {
    20%,
    60% {
      transform: translateX(-0.2em);
    }
    40%,
    80% {
      transform: translateX(0.2em);
    }
  }
  @keyframes drop {
    from {
      transform: translateY(-1.6em) scale(1.12);
    }
  }
  @keyframes turn {
    50% {
      transform: rotateY(90deg);
    }
  }
  @keyframes unmarked {
    from {
      border-color: transparent;
      background: none;
      color: var(--ink);
    }
  }
  @keyframes cheer {
    30% {
      transform: translateY(-0.45em) rotate(-8deg);
    }
    60% {
      transform: none;
    }
  }
</style>
