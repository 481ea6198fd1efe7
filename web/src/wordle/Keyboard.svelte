<!-- @component The keys of the game's language. They fill the parent, which must have a height. -->
<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { backspace } from "../ui/icons";
  import { spoken } from "../ui/spoken.svelte";
  import { t } from "../ui/text";
  import { bestMarks, MARK_NAMES } from "./marks";
  import "./marks.css";
  import type { Row } from "./messages";

  interface Props {
    rows: Pick<Row, "word" | "marks">[];
    /** Whether a whole word is typed. */
    ready: boolean;
    /** What the Enter key says. */
    enter?: string;
    onpress: (key: string) => void;
  }

  const { rows, ready, enter = t("Vote"), onpress }: Props = $props();

  const NAMES: Record<string, string> = $derived({ Enter: enter, Backspace: t("Backspace") });

  const marks = $derived(bestMarks(rows));
  const lines = $derived(
    spoken.letters.keyboard.map((keys, i, all) =>
      i < all.length - 1 ? [...keys] : ["Backspace", ...keys, "Enter"],
    ),
  );
  // In letter keys, of which Backspace and Enter take at least three between them.
  const width = $derived(Math.max(lines.at(-1)!.length + 1, ...lines.map((keys) => keys.length)));
</script>

<div
  class="keyboard"
  role="group"
  aria-label={t("Keyboard")}
  style:--keys={width}
  style:--letters={NAMES.Enter!.length}
>
  {#each lines as keys, i (i)}<div>
      {#each keys as key (key)}
        {const mark = $derived(marks[key])}
        <button
          class={[key, { ready, letter: mark }]}
          lang={key.length > 1 ? undefined : spoken.lang}
          data-mark={mark}
          translate={key.length > 1 ? "yes" : "no"}
          aria-label={mark ? `${key}, ${MARK_NAMES[mark]}` : (NAMES[key] ?? key)}
          onclick={() => onpress(key)}
        >
          {#if key === "Backspace"}<Icon path={backspace} />{:else}{NAMES[key] ?? key}{/if}
        </button>
      {/each}
    </div>{/each}
</div>

<style>
  .keyboard {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: minmax(0, 1fr);
    height: 100%;
    -webkit-user-select: none;
    user-select: none;
  }
  .keyboard div {
    display: flex;
    justify-content: center;
  }
  /* The buttons touch, so that no tap falls between two. Their faces are drawn smaller. */
  button {
    position: relative;
    isolation: isolate;
    width: calc(100% / var(--keys));
    padding-bottom: 2px;
    font-size: 1.15em;
    font-weight: 700;
    text-transform: uppercase;
    outline-offset: -2px;
  }
  button::before {
    content: "";
    position: absolute;
    z-index: -1;
    inset: 2px 2px 5px;
    border: 1.5px solid var(--edge);
    border-radius: 0.5em;
    background: var(--card);
    box-shadow: 0 2px var(--shadow);
  }
  button:active {
    transform: translateY(2px);
  }
  .Backspace,
  .Enter {
    flex: 1;
  }
  .Enter {
    color: var(--on-bright);
    font-size: min(0.95em, 4.2vw, 20vw / var(--letters));
    font-weight: 800;
    text-transform: none;
  }
  .Enter::before {
    border-color: var(--shadow);
    background: var(--pink);
  }
  .Enter.ready {
    animation: nudge 1s infinite;
  }
  [data-mark="a"] {
    font-weight: 400;
  }
  [data-mark="a"]::before {
    border: 0;
    background: var(--sunk);
    box-shadow: none;
  }
  [data-mark="p"]::before {
    inset: 0 1px 2px;
    border: 0;
    clip-path: polygon(50% 0, 100% 42%, 100% 58%, 50% 100%, 0 58%, 0 42%);
  }
  @keyframes nudge {
    20% {
      filter: brightness(1.18);
    }
  }
</style>
