<!-- @component Stands in for a game that has not arrived, and says why if that has failed. -->
<script lang="ts">
  import { t } from "../ui/text";

  const { error }: { error?: Error } = $props();
</script>

<p class="muted" role="status">{error?.message ?? t("Loading…")}</p>

<style>
  p {
    padding: 20vh 1rem;
    text-align: center;
  }
</style>
