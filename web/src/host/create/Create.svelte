<script lang="ts">
  import { Fetched } from "../../net/fetched.svelte";
  import { isCreationAllowed } from "../../net/places";
  import { t } from "../../ui/text";
  import ErrorPage from "../ErrorPage.svelte";
  import { operatorKey } from "../keys";
  import TopBar from "../TopBar.svelte";
  import Form from "./Form.svelte";

  const creation = new Fetched(isCreationAllowed);
</script>

{#if creation.value === false && !operatorKey.get()}
  <ErrorPage title={t("Hosting is turned off")}>
    <p>{t("This server’s operator has turned off new games. The public ones are still open.")}</p>
    <a class="button primary" href="/">{t("Play with everyone")}</a>
  </ErrorPage>
{:else}
  <TopBar />
  <main class="stack">
    <div>
      <h1>{t("Host a game")}</h1>
      <p class="muted">{t("Get a code to share. No account needed.")}</p>
    </div>
    <Form />
  </main>
{/if}

<style>
  main {
    width: min(38rem, 100% - 2rem);
    margin: auto;
  }
  @media (min-width: 58rem) {
    main {
      gap: 1.5rem;
      width: min(66rem, 100% - 4rem);
      margin-top: 3vh;
    }
  }
  h1 {
    font-size: clamp(1.9rem, 5vw, 2.75rem);
  }
</style>
