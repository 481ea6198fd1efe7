<!-- @component What the three marks mean. -->
<script lang="ts">
  import { t } from "../ui/text";
  import Tile from "./Tile.svelte";
</script>

<ul class="plain-list">
  <li><Tile letter="a" mark="c" /> {t("In the right place")}</li>
  <li><Tile letter="b" mark="p" /> {t("In the word, elsewhere")}</li>
  <li><Tile letter="c" mark="a" /> {t("Not in the word")}</li>
</ul>

<style>
  ul {
    display: grid;
    gap: 0.4em;
    padding-left: 1.3em;
    line-height: 1.3;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.6em;
  }
</style>
