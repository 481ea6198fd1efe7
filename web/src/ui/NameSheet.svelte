<!-- @component Asks for the player's nickname in a room or world that uses them. -->
<script lang="ts">
  import NameForm, { type Me } from "./NameForm.svelte";
  import Sheet from "./Sheet.svelte";
  import { t } from "./text";

  interface Props {
    /** The path with which the game's JSON calls start. */
    base: string;
    /** The player's nickname so far, if they have one. */
    nickname?: string | null;
    onsaved: (me: Me) => unknown;
    onclose: () => void;
  }

  const { base, nickname, onsaved, onclose }: Props = $props();

  function saved(me: Me) {
    onsaved(me);
    onclose();
  }
</script>

<Sheet title={t("What’s your name?")} {onclose}>
  <NameForm {base} {nickname} autofocus onsaved={saved} />
</Sheet>
