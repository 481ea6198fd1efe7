<!-- @component What an English word means. Its two lines are kept free, so nothing moves later. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { paced } from "../match/pacing";
  import { request, type Reply } from "../net/api";

  interface Props {
    word: string;
    /** A host's clue, which is shown instead. */
    clue?: string | null;
    /** How many pages ask at the same instant. */
    crowd?: number;
  }

  const { word, clue, crowd = 0 }: Props = $props();

  let text = $state("");
  let boxHeight = $state(0);
  let textHeight = $state(0);
  // These change less often than the objects that the props are read from.
  const asked = $derived(word);
  const given = $derived(clue);

  async function lookUp(word: string): Promise<string> {
    // Unlike `api`, this lets the browser's cache answer.
    const response = await request(`/api/definitions/en/${encodeURIComponent(word)}`);
    const { base, definition }: Reply<"/api/definitions/en/{word}"> = await response.json();
    return definition && base !== word ? `${base}: ${definition}` : (definition ?? "");
  }

  $effect(() => {
    text = given ?? "";
    if (given) return;
    const wanted = asked;
    let isCurrent = true;
    const load = async () => (isCurrent ? lookUp(wanted) : "");
    untrack(paced(load, () => crowd)).then(
      (found) => isCurrent && (text = found),
      () => {},
    );
    return () => (isCurrent = false);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a long one scrolls) -->
<p
  class="definition"
  tabindex={textHeight > boxHeight ? 0 : undefined}
  bind:clientHeight={boxHeight}
>
  <span bind:clientHeight={textHeight}>{text}</span>
</p>

<style>
  p {
    display: grid;
    height: 2.5em;
    overflow-y: auto;
    font-size: 0.85em;
    line-height: 1.25;
  }
  span {
    margin-block: auto;
  }
</style>
