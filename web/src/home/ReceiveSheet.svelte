<!-- @component Asks before taking in the player and the games that a link has brought. -->
<script lang="ts">
  import { Fetched, isFinal } from "../net/fetched.svelte";
  import { rememberHosted } from "../net/hosted";
  import { becomePlayer, savedIdentity, savedName } from "../net/identity";
  import { checkTransfer, type CheckedTransfer, type Transfer } from "../net/transfer";
  import { count } from "../ui/format";
  import { toast } from "../ui/notices.svelte";
  import Sheet from "../ui/Sheet.svelte";

  const { transfer, onclose }: { transfer: Transfer; onclose: () => void } = $props();

  const checked = new Fetched(() => checkTransfer(transfer));
  const current = savedIdentity.get();

  function addGames({ hosted }: CheckedTransfer) {
    [...hosted].reverse().forEach(rememberHosted);
    toast("All set on this device", "good");
    onclose();
  }

  function takeAll(arrived: CheckedTransfer) {
    if (current?.id !== arrived.player.id) becomePlayer(arrived.player, arrived.name);
    else if (arrived.name) savedName.set(arrived.name);
    addGames(arrived);
  }
</script>

<Sheet title="Carry on here?" {onclose}>
  {#if checked.value}
    {const arrived = $derived(checked.value)}
    {const name = $derived(arrived.name || arrived.player.name)}
    {const replaces = $derived(current && current.id !== arrived.player.id)}
    <p>
      This link brings the player <b translate="no">{name}</b>{arrived.hosted.length
        ? `, and ${count(arrived.hosted.length, "hosted game")}`
        : ""}. Use it only if it is your own.
    </p>
    {#if replaces}
      <p>
        This device will forget <b translate="no">{savedName.get() || current?.name}</b> and their points.
        It keeps the games that it hosts.
      </p>
    {/if}
    <button class="button primary" onclick={() => takeAll(arrived)}>Play as {name}</button>
    {#if replaces && arrived.hosted.length}
      <button class="button" onclick={() => addGames(arrived)}>Add only the games</button>
    {/if}
  {:else if isFinal(checked.error)}
    <p role="alert">That link does not work here. Make a new one on your other device.</p>
  {:else}
    <p class="muted">{checked.error?.message ?? "Checking the link…"}</p>
  {/if}
</Sheet>
