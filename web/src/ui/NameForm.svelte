<!-- @component Asks for a nickname, and offers the one that this browser's player last chose. -->
<script lang="ts" module>
  import type { Reply } from "../net/api";

  export type Me = Reply<"/api/{game}/{place}/me", "put">;
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import type { ApiError } from "../net/api";
  import { apiAsPlayer, savedName } from "../net/identity";
  import NotMe from "./NotMe.svelte";
  import { t } from "./text";

  interface Props {
    /** The path with which the game's JSON calls start. */
    base: string;
    /** The player's nickname here so far, if they have one. */
    nickname?: string | null;
    autofocus?: boolean;
    onsaved: (me: Me) => unknown;
  }

  const { base, nickname, autofocus, onsaved }: Props = $props();
  const id = $props.id();

  const offered = untrack(() => nickname) ?? savedName.get();
  let typed = $state(offered);
  let problem = $state("");
  let field: HTMLInputElement;

  async function save(event: SubmitEvent) {
    event.preventDefault();
    try {
      const body = { nickname: typed.trim() };
      const me = await apiAsPlayer<Me>(`${base}/me`, { method: "PUT", body });
      savedName.set(me.name);
      onsaved(me);
    } catch (error) {
      problem = (error as ApiError).message;
      field.focus();
    }
  }
</script>

<form onsubmit={save}>
  <label for={id}>{t("Your host and the other players will see it.")}</label>
  <!-- svelte-ignore a11y_autofocus (in a dialog that is only for this field) -->
  <input
    {id}
    class="field"
    bind:this={field}
    bind:value={typed}
    placeholder={t("Your name")}
    autocomplete="off"
    aria-invalid={!!problem}
    aria-describedby="{id}-problem"
    required
    {autofocus}
  />
  <p id="{id}-problem" role="alert">{problem}</p>
  <div>
    <button class="button primary">{nickname ? t("Save name") : t("Join in")}</button>
    {#if offered}<NotMe name={offered} />{/if}
  </div>
</form>

<style>
  form {
    display: grid;
    gap: 0.4rem;
  }
  input {
    font-size: 1.25rem;
  }
  p {
    color: var(--danger);
    font-weight: 700;
  }
  div {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  button {
    flex: 1;
  }
</style>
