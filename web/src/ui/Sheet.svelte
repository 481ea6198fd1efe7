<!-- @component A modal dialog, open for as long as it is mounted; a bottom sheet on a phone. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { closeOnBack } from "./back";
  import Icon from "./Icon.svelte";
  import { close } from "./icons";
  import Notices from "./Notices.svelte";
  import { t } from "./text";

  interface Props {
    title: string;
    /** It is as wide as its content needs. */
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  const { title, wide, onclose, children }: Props = $props();

  let dialog: HTMLDialogElement;
  $effect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const byKeyboard = opener?.matches(":focus-visible");
    // The dialog would give the focus back to a clicked button, and Enter would then press it again.
    if (!byKeyboard && opener?.matches("button, a")) opener.blur();
    const returnTo = document.activeElement as HTMLElement | null;
    dialog.showModal();
    closeOnBack();
    return () => returnTo?.focus();
  });
</script>

<dialog
  class={["card", { wide }]}
  aria-label={title}
  bind:this={dialog}
  {onclose}
  onmousedown={(event) => event.target === dialog && dialog.close()}
>
  <div class="inside">
    <div class="heading">
      <h2>{title}</h2>
      <button class="icon-button" aria-label={t("Close")} onclick={() => dialog.close()}>
        <Icon path={close} />
      </button>
    </div>
    {@render children()}
  </div>
  <Notices />
</dialog>

<style>
  dialog {
    width: 30rem;
    max-width: 100%;
    max-height: 92%;
    margin: auto;
    padding: 0;
    scroll-padding-top: 4.5rem;
    overscroll-behavior: contain;
    animation: rise 0.25s ease-out;
  }
  .wide {
    width: fit-content;
    min-width: min(30rem, 100%);
  }
  dialog::backdrop {
    background: #1b1130a8;
  }
  .inside {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    padding: 1rem 1.25rem max(1.25rem, env(safe-area-inset-bottom));
  }
  .heading {
    position: sticky;
    top: 0;
    z-index: 5;
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: -1rem -1.25rem -0.5rem;
    padding: 1rem 0.75rem 0.5rem 1.25rem;
    background: var(--card);
    overflow-wrap: anywhere;
  }
  @media (max-width: 32rem) {
    dialog {
      width: 100%;
      margin-bottom: 0;
      border-width: 2px 0 0;
      border-radius: 1.5rem 1.5rem 0 0;
    }
  }
  @keyframes rise {
    from {
      transform: translateY(3rem);
    }
  }
</style>
