<!-- @component A room's settings, on the form and in the console alike. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import Amount from "../fields/Amount.svelte";
  import Nicknames from "../fields/Nicknames.svelte";
  import StrictWords from "../fields/StrictWords.svelte";
  import Toggle from "../fields/Toggle.svelte";
  import { hasChat } from "../stream/chat";
  import type { SettingsProps } from "./settings";

  const { settings, onchange }: SettingsProps = $props();
</script>

<Amount
  label={t("Voting time")}
  hint={t("Seconds, from a round’s first vote.")}
  min={1}
  max={300}
  value={settings.vote_seconds}
  onchange={(vote_seconds) => onchange({ vote_seconds })}
/>
<Toggle
  label={t("Close early")}
  hint={hasChat(settings)
    ? t("Has no effect while chat votes.")
    : t("Once everyone has voted, 3 seconds remain.")}
  on={settings.close_early}
  onchange={(close_early) => onchange({ close_early })}
/>
<Toggle
  label={t("Wait for Next")}
  hint={t("You start each new word.")}
  on={settings.wait_for_next}
  onchange={(wait_for_next) => onchange({ wait_for_next })}
/>
{#if !settings.wait_for_next}
  <Amount
    label={t("Time between games")}
    hint={t("Seconds to enjoy the answer.")}
    min={0}
    max={300}
    value={settings.cooldown_seconds}
    onchange={(cooldown_seconds) => onchange({ cooldown_seconds })}
  />
{/if}
<Toggle
  label={t("Secret ballot")}
  hint={t("Until a word is over, only you see the votes.")}
  on={settings.secret_ballot}
  onchange={(secret_ballot) => onchange({ secret_ballot })}
/>
<Toggle
  label={t("Clue from the start")}
  hint={t("If your list has clues, each shows as its word begins.")}
  on={settings.clue_at_start}
  onchange={(clue_at_start) => onchange({ clue_at_start })}
/>
<Toggle
  label={t("Hard mode")}
  hint={t("Guesses must use every letter found so far.")}
  on={settings.hard_mode}
  onchange={(hard_mode) => onchange({ hard_mode })}
/>
<Toggle
  label={t("No voting")}
  hint={t("The first guess is played at once.")}
  on={settings.instant}
  onchange={(instant) => onchange({ instant })}
/>
<Amount
  label={t("Voters from one address")}
  hint={t("0 is no limit. A whole school may share one address.")}
  min={0}
  max={1_000_000}
  value={settings.voters_per_address}
  onchange={(voters_per_address) => onchange({ voters_per_address })}
/>
<StrictWords on={settings.strict_words} onchange={(strict_words) => onchange({ strict_words })} />
<Nicknames on={settings.nicknames} onchange={(nicknames) => onchange({ nicknames })} />
