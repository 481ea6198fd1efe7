<!-- @component Sends a real keyboard to the game: each letter of its alphabet, "Enter",
"Backspace", "Escape", and the digits 1 to 3. It goes by the letter typed, not the key's position. -->
<script lang="ts">
  import { fold } from "../ui/letters";
  import { spoken } from "../ui/spoken.svelte";
  import { t } from "../ui/text";

  const { onpress }: { onpress: (key: string) => void } = $props();

  // A browser composes accents and runs input methods only in a field, so one takes the focus.
  let field = $state<HTMLInputElement>();
  let isAfterDeadKey = false;
  // Enter does one thing: it presses a control just reached by keyboard, and otherwise it votes.
  let chosen: EventTarget | null = null;
  // A dialog gives focus back when it closes, and that is not the player's choice.
  let wasInDialog = false;

  function onfocusin({ target }: FocusEvent) {
    const isChoice = !wasInDialog && target !== field;
    chosen = isChoice && (target as Element).matches(":focus-visible") ? target : null;
    wasInDialog = !!(target as Element).closest("dialog");
  }

  function lettersOf(key: string): string[] {
    // If the focus came too late for a dead key, the plain letter follows it, and "n" means "ñ".
    const accented = [...spoken.letters.alphabet].find(
      (letter) => isAfterDeadKey && letter !== key && letter.normalize("NFD")[0] === key,
    );
    return [...(accented ?? fold(key, spoken.letters))];
  }

  function onkeydown(event: KeyboardEvent) {
    const { key = "", ctrlKey, altKey, metaKey } = event;
    wasInDialog = !!document.querySelector("dialog[open]");
    // Safari ends a composition before its last keydown, which only the code 229 gives away.
    if (wasInDialog || metaKey || event.isComposing || event.keyCode === 229) return;
    if (key === "Dead") {
      isAfterDeadKey = true;
      return field?.focus({ preventScroll: true });
    }
    // AltGr and Option type letters such as ß and ł. With a plain letter, they make a shortcut.
    if ((ctrlKey || altKey) && (key < "\x80" || !altKey)) return;
    if (key === "Enter" && event.target === chosen) return;
    const isCommand = /^(Enter|Backspace|Escape|[1-3])$/.test(key);
    const pressed = isCommand ? [key] : /^.\p{M}*$/u.test(key) ? lettersOf(key) : [];
    if (!pressed.length) return;
    event.preventDefault();
    chosen = null;
    isAfterDeadKey = false;
    if (key === "Backspace" || !event.repeat) pressed.forEach((each) => onpress(each));
  }

  function takeComposed(event: Event) {
    if ((event as InputEvent).isComposing) return;
    for (const letter of fold(field!.value, spoken.letters)) onpress(letter);
    field!.value = "";
    isAfterDeadKey = false;
  }

  /** A touch screen is left alone, since its players use the keys on the page. */
  function focusIfFree() {
    const isFree = document.activeElement === document.body;
    if (isFree && matchMedia("(pointer: fine)").matches) field?.focus({ preventScroll: true });
  }

  $effect(focusIfFree);
</script>

<svelte:document {onfocusin} {onkeydown} onclick={focusIfFree} />

{#if spoken.letters.language !== "en"}
  <input
    bind:this={field}
    class="sr-only"
    inputmode="none"
    autocomplete="off"
    tabindex="-1"
    aria-label={t("Type your word")}
    oninput={takeComposed}
    oncompositionend={takeComposed}
  />
{/if}
