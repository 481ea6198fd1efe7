<!--
@component Shows a sentence from `rich`. `<b>` is bold, and `<unseen>` is for screen readers only.
Browsers must not translate a `<word>`, or a `<name>`, which is bold too. Any other tag is shown by the
snippet of its name:

```svelte
<Rich text={rich("Read <link>the rules</link> first.")}>
  {#snippet link(text)}<a href="/rules">{text}</a>{/snippet}
</Rich>
```
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Part } from "./text";

  const props: { text: Part[] } & Record<string, Snippet<[string]> | Part[]> = $props();
</script>

{#each props.text as { text, tag }, i (i)}
  {#if tag && props[tag]}
    {@render (props[tag] as Snippet<[string]>)(text)}
  {:else if tag === "b" || tag === "name"}
    <b translate={tag === "name" ? "no" : null}>{text}</b>
  {:else if tag}
    <span class={{ "sr-only": tag === "unseen" }} translate={tag === "word" ? "no" : null}>
      {text}
    </span>
  {:else}
    {text}
  {/if}
{/each}
