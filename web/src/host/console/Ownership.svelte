<!-- @component Lets a place's owner export it, share or forget its key, and delete it. -->
<script lang="ts">
  import { forgetHosted } from "../../net/hosted";
  import { t } from "../../ui/text";
  import { savedLists } from "../create/saved.svelte";
  import Toggle from "../fields/Toggle.svelte";
  import { invitationTo, type Host } from "../host.svelte";
  import { copyHostLink } from "../keys";
  import Confirm from "./Confirm.svelte";
  import ExplainedButton from "./ExplainedButton.svelte";

  const { host, csv }: { host: Host; csv: string } = $props();

  // svelte-ignore state_referenced_locally
  const { place } = host;
  const isRoom = place.game === "wordle";
  const invitation = invitationTo(place);
  let asking = $state<"forget" | "delete">();
  let forgetsLists = $state(false);

  async function leave() {
    forgetHosted(place.game, place.id);
    location.replace(host.ownKey ? "/" : "/admin");
    return true;
  }

  function forget() {
    if (forgetsLists) savedLists.forgetAll();
    return leave();
  }

  const remove = async () => (await host.change("", { method: "DELETE" })) && leave();
  const onclose = () => (asking = undefined);
</script>

<h2>{t("This game")}</h2>
<ExplainedButton
  action={t("Export CSV")}
  about={isRoom
    ? t("A spreadsheet of every game played.")
    : t("A spreadsheet of every word found.")}
  onclick={() => host.download(csv)}
/>
{#if host.ownKey && invitation.value}
  <ExplainedButton
    action={t("Copy host link")}
    about={t("For your phone or a co-host. Whoever has it is in charge, so keep it private.")}
    onclick={() => copyHostLink(invitation.value!, host.ownKey!)}
  />
  <ExplainedButton
    action={t("Forget here")}
    about={t("On a shared computer, take the key out of this browser.")}
    onclick={() => (asking = "forget")}
  />
{/if}
{#if place.id !== "main"}
  <ExplainedButton
    action={t("Delete game")}
    about={t("Ends the game for everyone, for good.")}
    danger
    onclick={() => (asking = "delete")}
  />
{/if}

{#if asking === "forget"}
  <Confirm title={t("Forget this game here?")} action={t("Forget")} onconfirm={forget} {onclose}>
    {t("The game carries on, but only the host link opens this console again. Copy it first.")}
    {#snippet options()}
      {#if savedLists.all.length}
        <Toggle
          label={t("Forget my word lists too")}
          hint={t(
            "This browser keeps {count, plural, one {# list} other {# lists}}, which the next person could read.",
            { count: savedLists.all.length },
          )}
          on={forgetsLists}
          onchange={(on) => (forgetsLists = on)}
        />
      {/if}
    {/snippet}
  </Confirm>
{:else if asking === "delete"}
  <Confirm
    title={t("Delete this game?")}
    action={t("Delete for good")}
    onconfirm={remove}
    {onclose}
  >
    {t(
      "Players are sent away, the code stops working, and all results and reports are lost. This cannot be undone.",
    )}
  </Confirm>
{/if}
