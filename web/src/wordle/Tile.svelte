<!-- @component One letter, 1.75em square: a disc if correct, a diamond if present, flat if absent. -->
<script lang="ts">
  import { spoken } from "../ui/spoken.svelte";
  import "./marks.css";

  const { letter = "", mark = "" }: { letter?: string; mark?: string } = $props();
</script>

<span class="tile letter" data-mark={mark} translate="no" lang={spoken.lang}>{letter}</span>

<style>
  span {
    position: relative;
    isolation: isolate;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.75em;
    height: 1.75em;
    font-weight: 800;
    line-height: 1;
    text-transform: uppercase;
  }
  span::before {
    content: "";
    position: absolute;
    z-index: -1;
    inset: 0;
    border: max(1px, 0.07em) solid transparent;
    border-radius: 24%;
  }
  [data-mark=""]::before {
    content: none;
  }
  [data-mark="a"] {
    font-weight: 600;
  }
  [data-mark="a"]::before {
    inset: 7%;
    border: 0;
    background: var(--absent);
  }
  [data-mark="p"]::before {
    inset: 8%;
    border-color: var(--shadow);
    border-radius: 20%;
    transform: rotate(45deg);
  }
</style>
