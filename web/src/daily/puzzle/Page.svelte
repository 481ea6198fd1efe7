<script lang="ts">
  import { t } from "../../ui/text";
  import Frame from "../Frame.svelte";
  import { dailyLanguage } from "../language.svelte";
  import PuzzleGame from "./PuzzleGame.svelte";

  let date = $state<string>();
</script>

<Frame title={t("Daily puzzle")} {date}>
  {#key dailyLanguage.code}<PuzzleGame ondate={(shown) => (date = shown)} />{/key}
  {#snippet help()}
    <p>
      {t(
        "Everyone gets the same puzzle today. Six words are hidden in it, and the theme is your only clue.",
      )}
    </p>
    <p>
      {t(
        "Each word turns one corner, and no two share a letter. Slide through a word and let go, or tap its letters.",
      )}
    </p>
    <p>{t("With a keyboard, the arrow keys move, Space starts a word, and Enter claims it.")}</p>
    <p>
      {t(
        "A wrong word costs nothing. A hint gives a word’s first letter and a clue, and a second one gives the word. Each adds to your time.",
      )}
    </p>
    <p>{t("Solve it every day to build a streak.")}</p>
  {/snippet}
</Frame>
