<!-- @component Asks for the player's nickname in a room or world that uses them. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { ApiError, Reply } from "../net/api";
  import { apiAsPlayer } from "../net/identity";
  import Sheet from "./Sheet.svelte";

  type Me = Reply<"/api/{game}/{place}/me", "put">;

  interface Props {
    /** The path with which the game's JSON calls start. */
    base: string;
    /** The player's nickname so far, if they have one. */
    nickname?: string | null;
    onsaved: (me: Me) => void;
    onclose: () => void;
  }

  const { base, nickname, onsaved, onclose }: Props = $props();

  let typed = $state(untrack(() => nickname) ?? "");
  let problem = $state("");

  async function save(event: SubmitEvent) {
    event.preventDefault();
    try {
      const body = { nickname: typed.trim() };
      onsaved(await apiAsPlayer<Me>(`${base}/me`, { method: "PUT", body }));
      onclose();
    } catch (error) {
      problem = (error as ApiError).message;
    }
  }
</script>

<Sheet title="What’s your name?" {onclose}>
  <form onsubmit={save}>
    <label for="nickname">Your host and the other players will see it.</label>
    <!-- svelte-ignore a11y_autofocus (the field is all that this dialog is for) -->
    <input
      id="nickname"
      class="field"
      bind:value={typed}
      placeholder="Your name"
      maxlength="20"
      autocomplete="nickname"
      aria-invalid={!!problem}
      aria-describedby="nickname-problem"
      required
      autofocus
    />
    <p id="nickname-problem" role="alert">{problem}</p>
    <button class="button primary">{nickname ? "Save name" : "Join in"}</button>
  </form>
</Sheet>

<style>
  form {
    display: grid;
    gap: 0.5rem;
  }
  input {
    font-size: 1.25rem;
  }
  p {
    color: var(--danger);
    font-weight: 700;
  }
</style>
