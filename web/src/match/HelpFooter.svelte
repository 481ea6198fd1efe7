<!-- @component What follows the rules in a live game's "How to play". -->
<script lang="ts">
  import { placeInPath } from "../net/places";
  import Icon from "../ui/Icon.svelte";
  import { share } from "../ui/icons";
  import Preferences from "../ui/Preferences.svelte";
  import Rich from "../ui/Rich.svelte";
  import { prepareInvite } from "../ui/share";
  import { rich, t } from "../ui/text";
  import ConsoleLink from "./ConsoleLink.svelte";
  import SoundSwitch from "./SoundSwitch.svelte";

  interface Props {
    name?: string;
    /** Opens the sheet for the player's name. Leave it out where names cannot be chosen. */
    onname?: () => void;
    hideCode?: boolean;
    /** For a game that has no sounds. */
    isSilent?: boolean;
  }

  const { name, onname, hideCode, isSilent }: Props = $props();

  const place = placeInPath();
  const invite = prepareInvite(place.game, place.id);
</script>

{#if name}
  <p>
    <span><Rich text={rich("You are <name>{name}</name>.", { name })} /></span>
    {#if onname}<button class="button small" onclick={onname}>{t("Change name")}</button>{/if}
  </p>
{/if}
<div>
  {#if !hideCode}
    <button class="button" onclick={() => invite()}>
      <Icon path={share} />{t("Invite friends")}
    </button>
  {/if}
  <ConsoleLink {place} />
</div>
<Preferences>
  {#if !isSilent}<SoundSwitch />{/if}
</Preferences>

<style>
  p,
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.75rem;
  }
</style>
