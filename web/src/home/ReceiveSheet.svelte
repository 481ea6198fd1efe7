<!-- @component Asks before taking in the player and the games that a link has brought. -->
<script lang="ts">
  import { Fetched, isFinal } from "../net/fetched.svelte";
  import { rememberHosted } from "../net/hosted";
  import { becomePlayer, savedIdentity, savedName } from "../net/identity";
  import { checkTransfer, type CheckedTransfer, type Transfer } from "../net/transfer";
  import { toast } from "../ui/notices.svelte";
  import Rich from "../ui/Rich.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import { rich, t } from "../ui/text";

  const { transfer, onclose }: { transfer: Transfer; onclose: () => void } = $props();

  const checked = new Fetched(() => checkTransfer(transfer));
  const current = savedIdentity.get();

  function addGames({ hosted }: CheckedTransfer) {
    [...hosted].reverse().forEach(rememberHosted);
    toast(t("All set on this device"), "good");
    onclose();
  }

  function takeAll(arrived: CheckedTransfer) {
    if (current?.id !== arrived.player.id) becomePlayer(arrived.player, arrived.name);
    else if (arrived.name) savedName.set(arrived.name);
    addGames(arrived);
  }
</script>

<Sheet title={t("Carry on here?")} {onclose}>
  {#if checked.value}
    {const arrived = $derived(checked.value)}
    {const name = $derived(arrived.name || arrived.player.name)}
    {const replaces = $derived(current && current.id !== arrived.player.id)}
    <p>
      <Rich
        text={rich(
          "{games, plural, =0 {This link brings the player <name>{name}</name>.} one {This link brings the player <name>{name}</name>, and # hosted game.} other {This link brings the player <name>{name}</name>, and # hosted games.}} Use it only if it is your own.",
          { name, games: arrived.hosted.length },
        )}
      />
    </p>
    {#if replaces}
      <p>
        <Rich
          text={rich(
            "This device will forget <name>{name}</name> and their points. It keeps the games that it hosts.",
            { name: savedName.get() || current!.name },
          )}
        />
      </p>
    {/if}
    <button class="button primary" onclick={() => takeAll(arrived)}>
      {t("Play as {name}", { name })}
    </button>
    {#if replaces && arrived.hosted.length}
      <button class="button" onclick={() => addGames(arrived)}>{t("Add only the games")}</button>
    {/if}
  {:else if isFinal(checked.error)}
    <p role="alert">{t("That link does not work here. Make a new one on your other device.")}</p>
  {:else}
    <p class="muted">{checked.error?.message ?? t("Checking the link…")}</p>
  {/if}
</Sheet>
