<!-- @component A picture of one game, and a line about it. The whole card is the link into it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../ui/Icon.svelte";
  import { arrow, check } from "../ui/icons";

  interface Props {
    title: string;
    href: string;
    /** The picture's background, as the name of one of the theme's bright fills. */
    colour: string;
    isDone?: boolean;
    picture: Snippet;
    children: Snippet;
  }

  const { title, href, colour, isDone, picture, children }: Props = $props();
</script>

<article class="card" aria-label={title}>
  <div class="words">
    <h3><a {href}>{title}</a></h3>
    <p>{@render children()}</p>
  </div>
  <div class="picture" style:--colour="var(--{colour})">{@render picture()}</div>
  <span class={{ done: isDone }}><Icon path={isDone ? check : arrow} /></span>
</article>

<style>
  article {
    --picture: clamp(3.4rem, min(24vw, 26vh - 5.3rem), 11rem);
    position: relative;
    display: grid;
    grid-template: var(--picture) 1fr / minmax(0, 1fr);
    overflow: hidden;
    font-size: clamp(0.82rem, 1.5vw, 1rem);
    transition: transform 0.25s var(--spring);
  }
  @media (hover: hover) {
    article:hover {
      transform: translateY(-4px);
    }
  }
  .picture {
    container-type: size;
    grid-row: 1;
    overflow: hidden;
    border-bottom: 2px solid var(--edge);
    background: var(--paper);
    background: color-mix(in srgb, var(--colour) 30%, var(--card));
  }
  /* A bright colour turns muddy when it is mixed with a dark one. */
  :global([data-theme="dark"]) .picture {
    background: var(--sunk);
  }
  .words {
    padding: 0.6em 0.75em;
  }
  h3 {
    font-size: 1.25em;
    overflow-wrap: anywhere;
  }
  p {
    min-height: 2.5em;
    margin-top: 0.2em;
    color: var(--muted);
    line-height: 1.25;
  }
  a {
    outline: 0;
    color: inherit;
    text-decoration: none;
  }
  a::after {
    content: "";
    position: absolute;
    z-index: 2;
    inset: 0;
    border-radius: 1.1rem;
  }
  a:focus-visible::after {
    outline: 4px solid var(--link);
    outline-offset: -4px;
  }
  span {
    position: absolute;
    top: calc(var(--picture) - 1.4em);
    right: 0.35em;
    display: grid;
    place-content: center;
    width: 2em;
    height: 2em;
    border: 2px solid var(--shadow);
    border-radius: 50%;
    background: var(--pink);
    color: var(--on-bright);
  }
  .done {
    background: var(--mint);
  }
</style>
