<!-- @component Lets a place's owner export it, share or forget its key, and delete it. -->
<script lang="ts">
  import { forgetHosted } from "../../net/hosted";
  import { GAMES } from "../../net/places";
  import { invitationTo, type Host } from "../host.svelte";
  import { copyHostLink } from "../keys";
  import Confirm from "./Confirm.svelte";
  import ExplainedButton from "./ExplainedButton.svelte";

  const { host, csv, holds }: { host: Host; csv: string; holds: string } = $props();

  // svelte-ignore state_referenced_locally
  const { place } = host;
  const { noun } = GAMES[place.game];
  const invitation = invitationTo(place);
  let asking = $state<"forget" | "delete">();

  async function leave() {
    forgetHosted(place.game, place.id);
    location.replace(host.ownKey ? "/" : "/admin");
    return true;
  }

  const remove = async () => (await host.change("", { method: "DELETE" })) && leave();
  const onclose = () => (asking = undefined);
</script>

<h2>This {noun}</h2>
<ExplainedButton
  action="Export CSV"
  about="A spreadsheet of {holds}."
  onclick={() => host.download(csv)}
/>
{#if host.ownKey && invitation.value}
  <ExplainedButton
    action="Copy host link"
    about="For your phone or a co-host. Whoever has it is in charge, so keep it private."
    onclick={() => copyHostLink(invitation.value!, host.ownKey!)}
  />
  <ExplainedButton
    action="Forget here"
    about="On a shared computer, take the key out of this browser."
    onclick={() => (asking = "forget")}
  />
{/if}
{#if place.id !== "main"}
  <ExplainedButton
    action="Delete {noun}"
    about="Ends the game for everyone, for good."
    danger
    onclick={() => (asking = "delete")}
  />
{/if}

{#if asking === "forget"}
  <Confirm title="Forget this {noun} here?" action="Forget" onconfirm={leave} {onclose}>
    The game carries on, but only the host link opens this console again. Copy it first.
  </Confirm>
{:else if asking === "delete"}
  <Confirm title="Delete this {noun}?" action="Delete for good" onconfirm={remove} {onclose}>
    Players are sent away, the code stops working, and {holds} is lost. This cannot be undone.
  </Confirm>
{/if}
