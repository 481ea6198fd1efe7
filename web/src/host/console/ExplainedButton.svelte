<!-- @component A button, with a line that says what it is for. -->
<script lang="ts">
  interface Props {
    action: string;
    about: string;
    danger?: boolean;
    onclick: () => unknown;
  }

  const { action, about, danger, onclick }: Props = $props();
  const id = $props.id();
</script>

<div class="cluster">
  <p class="hint grow" {id}>{about}</p>
  <button class={["button small", { danger }]} aria-describedby={id} {onclick}>{action}</button>
</div>

<style>
  p {
    flex-basis: 10em;
  }
  button {
    min-width: 9.5em;
  }
</style>
