<!-- @component A bar that shows how much is done. It fills the rest of a flex row. -->
<script lang="ts">
  import type { HTMLProgressAttributes } from "svelte/elements";

  const attributes: HTMLProgressAttributes = $props();
</script>

<progress {...attributes}></progress>

<style>
  progress {
    flex: 1;
    min-width: 0;
    height: 0.7em;
    overflow: hidden;
    border: 0;
    border-radius: 1em;
    appearance: none;
    background: var(--line);
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: var(--good);
  }
  ::-moz-progress-bar {
    background: var(--good);
  }
</style>
