<!-- @component Shares a result under the game's name and date, with a link to the same game. -->
<script lang="ts">
  import type { Game } from "../net/places";
  import Icon from "../ui/Icon.svelte";
  import { share as shareIcon } from "../ui/icons";
  import { prepareLink, share } from "../ui/share";
  import { t } from "../ui/text";
  import { dailyLanguage } from "./language.svelte";
  import { dailyName } from "./today";

  interface Props {
    game: Game;
    date: string;
    /** Such as "4/6" or "1:32". Like `lines`, it must give nothing away. */
    score: string;
    lines?: string[];
  }

  const { game, date, score, lines = [] }: Props = $props();

  const site = prepareLink("wordle", "main");

  function send() {
    const link = `${new URL(site.url).origin}/daily/${game}?language=${dailyLanguage.code}`;
    const heading = `Crowdwords · ${dailyName(game)} ${date} · ${score}`;
    void share([heading, ...lines, link].join("\n"), t("Result copied. Send it to a friend!"));
  }
</script>

<button class="button primary" onclick={send}><Icon path={shareIcon} /> {t("Share")}</button>
