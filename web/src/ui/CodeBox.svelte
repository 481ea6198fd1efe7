<!-- @component Goes to the room or world with a typed code, or with a pasted link. -->
<script lang="ts">
  import { api, type Reply } from "../net/api";
  import { pagePath } from "../net/places";
  import Icon from "./Icon.svelte";
  import { arrow } from "./icons";
  import { leaveAfter } from "./presses";
  import { t } from "./text";

  let typed = $state("");
  let problem = $state("");

  async function join(event: SubmitEvent) {
    event.preventDefault();
    const linked = /\/(?:wordle|search)\/([\w-]+)/i.exec(typed)?.[1];
    const code = (linked ?? typed).replace(/[^a-z\d]/gi, "");
    try {
      if (!code) throw new Error(t("A code is nine letters and digits."));
      await leaveAfter(api<Reply<"/api/codes/{code}">>(`/api/codes/${code}`).then(pagePath));
    } catch (error) {
      problem = (error as Error).message;
    }
  }
</script>

<form onsubmit={join}>
  <input
    class="field"
    bind:value={typed}
    oninput={() => (problem = "")}
    aria-label={t("Room code")}
    aria-invalid={!!problem}
    placeholder={t("Have a code?")}
    autocapitalize="characters"
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="go"
    required
  />
  <button class="button">{t("Join")} <Icon path={arrow} /></button>
  <p role="alert">{problem}</p>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 0.5em;
  }
  input:not(:placeholder-shown) {
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  p {
    grid-column: span 2;
    color: var(--danger);
    font-weight: 700;
  }
  p:not(:empty) {
    margin-top: 0.5em;
  }
</style>
