<!-- @component The toast and the announcer. An open Sheet has its own, as the page is inert. -->
<script lang="ts">
  import { notices, type Notice } from "./notices.svelte";
  import Sentence from "./Sentence.svelte";
  import { t } from "./text";

  // A Sheet does not repeat what came before it opened.
  const earlier = [...notices.spoken, notices.toast];
  const isNew = (notice?: Notice): notice is Notice => !!notice && !earlier.includes(notice);
</script>

<div class="sr-only" role="log" aria-label={t("Announcements")}>
  {#each notices.spoken.filter(isNew) as notice (notice)}
    <p lang={notice.lang}><Sentence text={notice.text} /></p>
  {/each}
</div>
{#each [notices.toast].filter(isNew) as toast (toast)}
  <p class="toast {toast.tone}" aria-hidden="true">
    <Sentence text={toast.text} />
  </p>
{/each}

<style>
  /* Even this one pixel would make a page that fills the screen scroll. */
  [role="log"] {
    position: fixed;
    top: 0;
  }
  .toast {
    position: fixed;
    z-index: 100;
    inset: var(--toast-top, 3.5rem) 1rem auto;
    width: fit-content;
    margin: auto;
    padding: 0.5em 1em;
    border: 2px solid var(--shadow);
    border-radius: 1.25em;
    background: var(--sun);
    color: var(--on-bright);
    font-weight: 700;
    text-align: center;
    pointer-events: none;
    animation: arrive 0.3s var(--spring);
  }
  .good {
    background: var(--mint);
  }
  .bad {
    background: var(--pink);
  }
  @keyframes arrive {
    from {
      transform: translateY(-0.75em) scale(0.8);
    }
  }
</style>
