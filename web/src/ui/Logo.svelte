<!-- @component The link home, sized by the text around it. `compact` leaves only the mark. -->
<script lang="ts">
  import { t } from "./text";

  const { compact = false }: { compact?: boolean } = $props();
</script>

<a href="/" aria-label={t("Crowdwords home")}>
  <img src="/favicon.svg" alt="" />
  {#if !compact}crowdwords{/if}
</a>

<style>
  a {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.35em;
    color: var(--ink);
    font-size: 1.3em;
    font-weight: 800;
    letter-spacing: -0.035em;
    text-decoration: none;
  }
  img {
    width: 1.65em;
    height: 1.65em;
    transition: transform 0.3s var(--spring);
  }
  a:hover img {
    transform: rotate(-8deg) scale(1.1);
  }
</style>
