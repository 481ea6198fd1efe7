<script lang="ts">
  import Icon from "./Icon.svelte";
  import { help } from "./icons";
  import { t } from "./text";

  const { onclick }: { onclick: () => void } = $props();
</script>

<button class="icon-button" aria-label={t("How to play")} {onclick}><Icon path={help} /></button>
