<!-- @component The bar at the top of a live game: its title, its connection, and its buttons. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Status } from "../net/socket";
  import Connection from "./Connection.svelte";
  import HelpButton from "./HelpButton.svelte";
  import Logo from "./Logo.svelte";

  interface Props {
    title: string;
    status: Status;
    /** A few words beside the connection's state, such as how many are playing. */
    detail?: string;
    /** Makes it a card, for a page whose game shows behind it. */
    floats?: boolean;
    onhelp: () => void;
    /** The buttons that come before "How to play". */
    children?: Snippet;
  }

  const { title, status, detail, floats, onhelp, children }: Props = $props();
</script>

<header class={floats ? "card" : "ruled"}>
  <Logo compact />
  <div>
    <h1>{title}</h1>
    <p><Connection {status} /> <span class="muted">{detail}</span></p>
  </div>
  {@render children?.()}
  <HelpButton onclick={onhelp} />
</header>

<style>
  header {
    display: flex;
    align-items: center;
    padding: 0.3rem 0.25rem 0.3rem 0.6rem;
  }
  .ruled {
    border-bottom: 2px solid var(--line);
  }
  div {
    flex: 1;
    min-width: 0;
    margin-inline: 0.5rem 0.3rem;
  }
  h1,
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h1 {
    font-size: 1.05rem;
    line-height: 1.25;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.4em;
    line-height: 1.2;
  }
  span {
    font-size: 0.8em;
  }
  @media (max-height: 37.49rem) {
    .ruled {
      padding-block: 0;
    }
  }
  @media (min-width: 64rem) {
    .ruled {
      padding: 0.6rem 1.5rem;
    }
  }
</style>
