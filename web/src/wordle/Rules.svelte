<!-- @component The whole game in three steps, and the meaning of the marks. -->
<script lang="ts">
  import { t } from "../ui/text";
  import MarkList from "./MarkList.svelte";

  const { chatOnly, isSecret, teams }: { chatOnly?: boolean; isSecret?: boolean; teams?: boolean } =
    $props();
</script>

<ol>
  <li>
    {teams
      ? t("Each team has its own board, and six guesses at the same secret word.")
      : t("Everyone shares one board, and six guesses at a secret word.")}
  </li>
  <li>
    {chatOnly
      ? t("Type a word in chat to vote for it.")
      : isSecret
        ? t("Type a word to vote for it, in secret.")
        : t("Type a word to vote for it, or tap someone else’s.")}
  </li>
  <li>{t("When time is up, the top word is played and marked:")}</li>
</ol>
<MarkList />

<style>
  ol {
    display: grid;
    gap: 0.4em;
    margin-bottom: 0.7em;
    padding-left: 1.3em;
    line-height: 1.3;
  }
  li::marker {
    font-weight: 800;
  }
</style>
