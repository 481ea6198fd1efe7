<!-- @component Tells the host about a word, or else the middle of the screen. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { ApiError } from "../../net/api";
  import { apiAsPlayer } from "../../net/identity";
  import { atMost } from "../../ui/length";
  import { toast } from "../../ui/notices.svelte";
  import { t } from "../../ui/text";
  import { cellAt } from "../map/view";
  import type { Path } from "../paths";
  import type { Play } from "../play/play.svelte";

  const { play, word, onclose }: { play: Play; word?: Path; onclose: () => void } = $props();

  // The spot stays as it was when the sheet opened, even if the word goes or the map coasts on.
  const [x, y] = untrack(() => cellAt(word ?? play.camera.view));
  let note = $state("");
  let sending = $state(false);

  async function send(event: SubmitEvent) {
    event.preventDefault();
    sending = true;
    try {
      await apiAsPlayer(`${play.world.base}/reports`, { body: { x, y, note } });
      onclose();
      toast(t("Reported. Thank you."), "good");
    } catch (error) {
      toast((error as ApiError).message, "bad");
    }
    sending = false;
  }
</script>

<form onsubmit={send}>
  <p>
    {t("Whoever runs this world will be pointed to {x}, {y}, and will see your name.", { x, y })}
  </p>
  <label>
    <strong>{t("What’s wrong?")}</strong> <span class="muted">{t("(optional)")}</span>
    <input class="field" {@attach atMost(200, note)} bind:value={note} />
  </label>
  <button class="button primary" disabled={sending}>{t("Send report")}</button>
</form>

<style>
  form {
    display: grid;
    gap: 1rem;
  }
</style>
