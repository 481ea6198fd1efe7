<script lang="ts">
  import { t } from "../../ui/text";
  import MarkList from "../../wordle/MarkList.svelte";
  import Frame from "../Frame.svelte";
  import { dailyLanguage } from "../language.svelte";
  import DailyGame from "./DailyGame.svelte";

  let date = $state<string>();
</script>

<Frame title={t("Daily word")} {date}>
  {#key dailyLanguage.code}<DailyGame ondate={(shown) => (date = shown)} />{/key}
  {#snippet help()}
    <p>{t("Everyone gets the same five-letter word today. You have six guesses to find it.")}</p>
    <MarkList />
    <p>
      {t(
        "When you finish, you meet the crowd. Its board plays the most popular guess of each row. Can you beat it?",
      )}
    </p>
    <p>{t("Solve it every day to build a streak.")}</p>
    <a class="button" href="/practice">{t("Practice")}</a>
  {/snippet}
</Frame>
