<!-- @component A big screen's small buttons, and their keys. -->
<script lang="ts">
  import { pagePath, type Place } from "../../net/places";
  import Icon from "../../ui/Icon.svelte";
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
  // A step is replaced by the next at once, and a double press must not trigger that one too.
  const SETTLE_MS = 700;

  const { place, isHost, commands }: { place: Place; isHost: boolean; commands: Command[] } =
    $props();

  const fullScreen: Command = {
    label: "Full screen",
    icon: expand,
    key: "F",
    run: toggleFullScreen,
  };
  const offered = $derived([
    ...(isHost ? commands : []),
    ...(document.fullscreenEnabled ? [fullScreen] : []),
  ]);
  let resting = $state<string>();

  function run(command: Command, key = command.key) {
    if (resting === key) return;
    resting = key;
    setTimeout(() => resting === key && (resting = undefined), SETTLE_MS);
    command.run();
  }

  function onkeydown(event: KeyboardEvent) {
    const { key, target, repeat, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    const pressesButton = key === " " && target instanceof HTMLButtonElement;
    if (repeat || ctrlKey || metaKey || altKey || defaultPrevented || pressesButton) return;
    const name = FORWARD.includes(key) ? "Space" : key.toUpperCase();
    const command = offered.find((each) => each.key === name || each.otherKey === name);
    if (!command) return;
    event.preventDefault();
    run(command, name);
  }
</script>

<svelte:window {onkeydown} />

<!-- A click leaves no focus behind, so that Space still means the next step. -->
<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<nav class="cluster" aria-label="Screen controls" onmousedown={(event) => event.preventDefault()}>
  {#each offered as command (command.key)}
    <button
      class={["button small", { primary: command.key === "Space", apart: command === fullScreen }]}
      aria-keyshortcuts={command.key}
      aria-disabled={resting !== undefined && [command.key, command.otherKey].includes(resting)}
      onclick={() => run(command)}
    >
      <Icon path={command.icon} />
      {command.label}
      <kbd aria-hidden="true">{command.key}</kbd>
    </button>
  {/each}
  {#if isHost}
    <a class="button small" href="{pagePath(place)}/host" target="_blank">
      <Icon path={sliders} /> Console
    </a>
  {/if}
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
