<!-- @component A badge for the player's own vote, on the corner of its positioned parent. -->
<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { check } from "../ui/icons";
  import { t } from "../ui/text";
</script>

<i role="img" aria-label={t("your vote")}><Icon path={check} /></i>

<style>
  i {
    position: absolute;
    top: -0.6em;
    right: -0.45em;
    display: flex;
    padding: 0.1em;
    border: 2px solid var(--shadow);
    border-radius: 50%;
    background: var(--mint);
    color: var(--on-bright);
    font-size: min(0.7rem, 0.6em);
    animation: stamp 0.3s var(--spring);
  }
  @keyframes stamp {
    from {
      transform: scale(0);
    }
  }
</style>
