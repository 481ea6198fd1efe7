<!--
@component Shows a sentence from `rich`. `<b>` is bold, and `<word>` is a game's word or a name, which
browsers must not translate. Any other tag is shown by the snippet of its name:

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
  {:else if tag === "b"}
    <strong>{text}</strong>
  {:else if tag === "word"}
    <span translate="no">{text}</span>
  {:else}
    {text}
  {/if}
{/each}
