<!-- @component Offers to create a room or world. -->
<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { plus } from "../ui/icons";
  import { t } from "../ui/text";
</script>

<section class="offer">
  <div>
    <h2>{t("Bring your own crowd")}</h2>
    <p>
      {t("A game for a class or a stream, with your own words and a big screen.")}
    </p>
  </div>
  <a class="button" href="/new"><Icon path={plus} /> {t("Host a game")}</a>
</section>

<style>
  .offer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.75rem;
    margin-top: 1.75rem;
    justify-content: space-between;
    padding: 1.25rem 1.5rem;
    border-radius: 1.75rem 1.75rem 1.75rem 0.3rem;
    background: var(--sun);
    color: var(--on-bright);
  }
  h2 {
    margin-bottom: 0.3rem;
  }
</style>
