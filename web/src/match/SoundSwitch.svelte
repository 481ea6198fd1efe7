<!-- @component Turns the sound on and off. With `big`, it also says when a first click is needed. -->
<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { t } from "../ui/text";
  import { playSound, sound } from "./sound.svelte";

  const { big }: { big?: boolean } = $props();

  const SPEAKER = "M3 9.5v5h3.5L11 19V5L6.5 9.5z";
  const WAVES = "M15 9.5a4 4 0 0 1 0 5m3-8.5a8.5 8.5 0 0 1 0 12";
  const CROSS = "M16 9.5l5 5m0-5-5 5";

  function toggle() {
    sound.turn(!sound.isOn);
    playSound("find");
  }
</script>

<span>
  {#if big && sound.needsGesture}<small class="muted">{t("Click anywhere for sound")}</small>{/if}
  <button class="icon-button" aria-label={t("Sound")} aria-pressed={sound.isOn} onclick={toggle}>
    <Icon path={SPEAKER + (sound.isOn ? WAVES : CROSS)} />
  </button>
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.2em;
  }
  small {
    font-weight: 700;
    white-space: nowrap;
  }
</style>
