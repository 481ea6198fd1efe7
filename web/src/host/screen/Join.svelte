<!-- @component The address, code and QR code, sized by the text around them. -->
<script lang="ts">
  import type { Invitation } from "../../net/places";
  import Rich from "../../ui/Rich.svelte";
  import { rich, t } from "../../ui/text";
  import Qr from "../Qr.svelte";

  const { invitation }: { invitation: Invitation } = $props();

  /** Estimates a width in em. M and W are much wider than the other letters. */
  const codeWidth = $derived(7.4 + 0.3 * invitation.code.replace(/[^MW]/g, "").length);
</script>

<div class="join backed">
  <Qr {invitation} />
  <p>
    <span>
      <Rich text={rich("Scan, or go to <b>{site}</b>", { site: new URL(invitation.url).host })}>
        {#snippet b(text)}<b>{text}</b>{/snippet}
      </Rich>
    </span>
    {#if invitation.id !== "main"}<strong style:font-size="{100 / codeWidth}cqw">
        {invitation.code}
      </strong>{/if}
    {#if !invitation.reachable}
      <small class="problem">{t("Other devices cannot reach this server. See the console.")}</small>
    {/if}
  </p>
</div>

<style>
  .join {
    display: flex;
    align-items: center;
    gap: var(--join-gap, 0.7em);
  }
  p {
    container-type: inline-size;
    display: grid;
    flex: 1;
    line-height: 1.15;
  }
  b {
    display: block;
    font-size: min(1.25em, 9cqw);
  }
  strong {
    font-weight: 800;
    white-space: nowrap;
  }
  small {
    font-size: 0.7em;
  }
</style>
