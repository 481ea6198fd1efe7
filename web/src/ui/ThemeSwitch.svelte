<script lang="ts">
  import Icon from "./Icon.svelte";
  import { moon, sun } from "./icons";
  import { t } from "./text";
  import { switchTheme, watchTheme } from "./theme";

  let dark = $state(false);
  $effect(() => watchTheme((theme) => (dark = theme === "dark")));
</script>

<button
  class="icon-button"
  aria-label={dark ? t("Light theme") : t("Dark theme")}
  onclick={switchTheme}
>
  <Icon path={dark ? sun : moon} />
</button>
