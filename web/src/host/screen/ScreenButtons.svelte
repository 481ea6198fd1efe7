<!-- @component A big screen's small buttons, and their keys. -->
<script lang="ts">
  import SoundSwitch from "../../match/SoundSwitch.svelte";
  import Icon from "../../ui/Icon.svelte";
  import LanguageSwitch from "../../ui/LanguageSwitch.svelte";
  import { isDoubted } from "../../ui/presses";
  import { t } from "../../ui/text";
  import ThemeSwitch from "../../ui/ThemeSwitch.svelte";
  import { expand, sliders } from "../icons";
  import { toggleFullScreen } from "./display";

  export interface Command {
    label: string;
    icon: string;
    /** "Space", or a capital letter. */
    key: string;
    /** A second key that also works, but is not shown. */
    otherKey?: string;
    run: () => unknown;
  }

  // A presenter's clicker sends one of the last two.
  const FORWARD = [" ", "ArrowRight", "PageDown"];

  const {
    consolePath,
    isHost,
    commands,
  }: { consolePath: string; isHost: boolean; commands: Command[] } = $props();

  const fullScreen: Command = {
    label: t("Full screen"),
    icon: expand,
    key: "F",
    run: toggleFullScreen,
  };
  const offered = $derived([
    ...(isHost ? commands : []),
    ...(document.fullscreenEnabled ? [fullScreen] : []),
  ]);
  const buttons = $state<Record<string, HTMLElement>>({});

  function onkeydown(event: KeyboardEvent) {
    const { key, target, repeat, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    const pressesButton = key === " " && target instanceof HTMLButtonElement;
    if (repeat || ctrlKey || metaKey || altKey || defaultPrevented || pressesButton) return;
    if (document.querySelector("dialog[open]")) return;
    const name = FORWARD.includes(key) ? "Space" : key.toUpperCase();
    const command = offered.find((each) => each.key === name || each.otherKey === name);
    if (!command) return;
    event.preventDefault();
    // The key goes through the button, which ignores it just after taking on the next step.
    const button = buttons[command.key]!;
    if (!isDoubted(button)) button.click();
  }
</script>

<svelte:window {onkeydown} />

<!-- A click leaves no focus behind, so that Space still means the next step. -->
<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<nav
  class="cluster"
  aria-label={t("Screen controls")}
  onmousedown={(event) => event.preventDefault()}
>
  {#each offered as command (command.key)}
    <button
      class={["button small", { primary: command.key === "Space", apart: command === fullScreen }]}
      aria-keyshortcuts={command.key}
      bind:this={buttons[command.key]}
      onclick={() => command.run()}
    >
      <Icon path={command.icon} />
      {command.label}
      <kbd aria-hidden="true">{command.key === "Space" ? t("Space") : command.key}</kbd>
    </button>
  {/each}
  {#if isHost}
    <a class="button small" href={consolePath} target="_blank">
      <Icon path={sliders} />
      {t("Console")}
    </a>
  {/if}
  <SoundSwitch big />
  <LanguageSwitch />
  <ThemeSwitch />
</nav>

<style>
  nav {
    justify-content: end;
    font-size: max(0.6rem, 14px);
  }
  nav :global(.icon-button) {
    width: 2em;
    height: 2em;
  }
  .button:not(.primary) {
    border-color: var(--line);
    background: none;
    box-shadow: none;
    color: var(--muted);
  }
  .apart {
    margin-left: auto;
  }
  kbd {
    padding: 0 0.35em;
    border: 1px solid;
    border-radius: 0.3em;
    font: inherit;
    font-size: 0.8em;
  }
  @media (pointer: coarse) {
    kbd {
      display: none;
    }
  }
</style>
