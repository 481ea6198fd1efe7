<!-- @component A card that can be dismissed. The map under it stays usable. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../../ui/Icon.svelte";
  import { close } from "../../ui/icons";
  import { t } from "../../ui/text";

  const { label, onclose, children }: { label: string; onclose: () => void; children: Snippet } =
    $props();
</script>

<section class="card" aria-label={label}>
  <div>{@render children()}</div>
  <button class="icon-button" aria-label={t("Close")} onclick={onclose}>
    <Icon path={close} />
  </button>
</section>

<style>
  section {
    display: flex;
    align-items: start;
    padding: 0.2rem 0.2rem 0.2rem 0.9rem;
    animation: arrive 0.25s var(--spring);
  }
  div {
    display: grid;
    flex: 1;
    gap: 0.45rem;
    justify-items: start;
    min-width: 0;
    padding-block: 0.5rem 0.6rem;
    font-size: 0.95rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  @media (max-height: 32rem) {
    div {
      gap: 0.3rem;
      padding-block: 0.25rem 0.4rem;
      font-size: 0.85rem;
    }
  }
  @keyframes arrive {
    from {
      transform: translateY(0.75rem);
    }
  }
</style>
