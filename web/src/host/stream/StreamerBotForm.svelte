<script lang="ts">
  import { t } from "../../ui/text";
  import type { StreamerBot } from "./streamerbot.svelte";

  const { bot }: { bot: StreamerBot } = $props();

  const state = $derived(
    {
      off: t(
        "Start the WebSocket server in Streamer.bot, on this computer. Keep this console open while you play.",
      ),
      connecting: t("Connecting to Streamer.bot…"),
      connected: t(
        "{count, plural, one {Connected to Streamer.bot. # message passed on.} other {Connected to Streamer.bot. # messages passed on.}}",
        { count: bot.relayed },
      ),
      unreachable: t(
        "Streamer.bot does not answer on that port. Is its WebSocket server started? The console keeps trying.",
      ),
      refused: t("Streamer.bot wants its password. Type it, and connect again."),
    }[bot.state],
  );

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (bot.state === "connected") bot.disconnect();
    else void bot.connect();
  }
</script>

<form class="cluster" aria-label="Streamer.bot" onsubmit={submit}>
  <label>
    {t("Port")}
    <input class="field" type="number" min="1" max="65535" required bind:value={bot.port} />
  </label>
  <label class="password">
    {t("Password")}
    <input class="field" type="password" autocomplete="off" bind:value={bot.password} />
  </label>
  <button class="button">
    {bot.state === "connected" ? t("Disconnect Streamer.bot") : t("Connect Streamer.bot")}
  </button>
  <p class={["notice", bot.isDown ? "down" : bot.state]} role={bot.isDown ? "alert" : undefined}>
    {bot.error?.message ?? state}
  </p>
</form>

<style>
  form {
    align-items: end;
  }
  label {
    display: grid;
    font-weight: 700;
  }
  input {
    width: 100%;
  }
  .password {
    flex: 1 1 6em;
  }
  [type="number"] {
    width: 6em;
  }
  p {
    width: 100%;
  }
  .off {
    background: var(--sunk);
    color: var(--ink);
  }
  .connected {
    background: var(--mint);
  }
  .down {
    background: var(--pink);
  }
</style>
