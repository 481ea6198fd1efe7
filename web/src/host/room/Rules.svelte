<!-- @component A room's settings, on the form and in the console alike. -->
<script lang="ts">
  import Amount from "../fields/Amount.svelte";
  import StrictWords from "../fields/StrictWords.svelte";
  import Toggle from "../fields/Toggle.svelte";
  import type { SettingsProps } from "./settings";

  const { settings, onchange }: SettingsProps = $props();
</script>

<Amount
  label="Voting time"
  hint="Seconds, from a round’s first vote."
  min={1}
  max={300}
  value={settings.vote_seconds}
  onchange={(vote_seconds) => onchange({ vote_seconds })}
/>
<Toggle
  label="Close early"
  hint={settings.twitch_channel
    ? "Has no effect while Twitch chat votes."
    : "Once everyone has voted, 3 seconds remain."}
  on={settings.close_early}
  onchange={(close_early) => onchange({ close_early })}
/>
<Toggle
  label="Wait for Next"
  hint="You start each new game."
  on={settings.wait_for_next}
  onchange={(wait_for_next) => onchange({ wait_for_next })}
/>
{#if !settings.wait_for_next}
  <Amount
    label="Time between games"
    hint="Seconds to enjoy the answer."
    min={0}
    max={300}
    value={settings.cooldown_seconds}
    onchange={(cooldown_seconds) => onchange({ cooldown_seconds })}
  />
{/if}
<Toggle
  label="Hard mode"
  hint="Guesses must use every letter found so far."
  on={settings.hard_mode}
  onchange={(hard_mode) => onchange({ hard_mode })}
/>
<StrictWords on={settings.strict_words} onchange={(strict_words) => onchange({ strict_words })} />
<Toggle
  label="Nicknames"
  hint="Players type a name. Rude ones are refused."
  on={settings.nicknames}
  onchange={(nicknames) => onchange({ nicknames })}
/>
<Toggle
  label="No voting"
  hint="The first guess is played at once."
  on={settings.instant}
  onchange={(instant) => onchange({ instant })}
/>
<Amount
  label="Voters from one address"
  hint="0 is no limit. A whole school may share one address."
  min={0}
  max={1_000_000}
  value={settings.voters_per_address}
  onchange={(voters_per_address) => onchange({ voters_per_address })}
/>
