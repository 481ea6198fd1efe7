<!-- @component Which colour each length of word has. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import { MIN_LETTERS } from "../paths";
  import { RIBBON_COLOURS } from "../render/palette";
</script>

<div role="img" aria-label={t("Ribbons are coloured by their length, from 3 letters to 12")}>
  {#each RIBBON_COLOURS as colour, n (colour)}
    <span style:background={colour}>{n + MIN_LETTERS}</span>
  {/each}
</div>

<style>
  div {
    display: flex;
    overflow: hidden;
    border-radius: 1em;
    color: var(--on-bright);
    font-size: 0.8em;
    font-weight: 700;
    line-height: 1.8;
    text-align: center;
    forced-color-adjust: none;
  }
  span {
    flex: 1;
  }
</style>
