<!-- @component Asks before something that is hard to take back. It stays open if that fails. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { t } from "../../ui/text";

  interface Props {
    title: string;
    action: string;
    onconfirm: () => Promise<boolean>;
    onclose: () => void;
    children: Snippet;
    options?: Snippet;
  }

  const { title, action, onconfirm, onclose, children, options }: Props = $props();

  let busy = $state(false);

  async function confirm() {
    busy = true;
    if (await onconfirm()) onclose();
    busy = false;
  }
</script>

<Sheet {title} {onclose}>
  <p>{@render children()}</p>
  {@render options?.()}
  <div class="cluster">
    <button class="button grow" onclick={onclose}>{t("Cancel")}</button>
    <button class="button danger grow" disabled={busy} onclick={confirm}>{action}</button>
  </div>
</Sheet>

<style>
  button {
    min-width: fit-content;
  }
</style>
