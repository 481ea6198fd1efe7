<!-- @component Chooses the interface's language, for every page in this browser. -->
<script lang="ts">
  import { stored } from "../net/stored";
  import { languageName } from "./format";
  import Icon from "./Icon.svelte";
  import Sheet from "./Sheet.svelte";
  import { language, languages, t } from "./text";

  const GLOBE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c5 5 5 13 0 18-5-5-5-13 0-18";

  let isOpen = $state(false);

  /** The page's head reads the choice. Where storage is blocked, the address carries it. */
  function choose(code: string) {
    stored("language", "").set(code);
    const address = new URL(location.href);
    if (stored("language", "").get() === code) address.searchParams.delete("interface");
    else address.searchParams.set("interface", code);
    history.replaceState(history.state, "", address);
    location.reload();
  }
</script>

{#if languages.length > 1}
  <button class="icon-button" aria-label={t("Interface language")} onclick={() => (isOpen = true)}>
    <Icon path={GLOBE} />
  </button>
{/if}

{#if isOpen}
  <Sheet title={t("Interface language")} onclose={() => (isOpen = false)}>
    <div>
      {#each languages as code (code)}
        <button
          class={["button", { primary: code === language }]}
          lang={code}
          translate="no"
          aria-current={code === language}
          onclick={() => choose(code)}
        >
          {languageName(code)}
        </button>
      {/each}
    </div>
    <p class="muted">
      {t("This changes the buttons and messages. A game’s words stay in its own language.")}
    </p>
  </Sheet>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    gap: 0.75rem;
  }
</style>
