<script lang="ts">
  import type { Reply } from "../../net/api";
  import { apiAsPlayer } from "../../net/identity";
  import Sheet from "../../ui/Sheet.svelte";
  import { extras } from "../play/extras.svelte";
  import type { Player } from "../play/player.svelte";

  const { player, onsaved }: { player: Player; onsaved: () => unknown } = $props();

  let typed = $state("");
  let problem = $state("");

  async function save(event: SubmitEvent) {
    event.preventDefault();
    try {
      const call = { method: "PUT", body: { nickname: typed.trim() } } as const;
      const path = `/api/wordle/${player.roomId}/me`;
      const me = await apiAsPlayer<Reply<"/api/{game}/{place}/me", "put">>(path, call);
      player.nickname = me.nickname ?? undefined;
      onsaved();
      extras.close();
    } catch (error) {
      problem = (error as Error).message;
    }
  }
</script>

<Sheet title="What’s your name?" onclose={extras.close}>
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
    <button class="button primary">Join in</button>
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
