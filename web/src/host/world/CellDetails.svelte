<!-- @component The word on a cell, its finder, and what can be done about either. -->
<script lang="ts">
  import { api } from "../../net/api";
  import { Fetched } from "../../net/fetched.svelte";
  import { cellBox, type Cell } from "../../search/box";
  import WordChip from "../../search/panels/WordChip.svelte";
  import type { Find } from "../../search/replies";
  import { ago } from "../../ui/format";
  import Icon from "../../ui/Icon.svelte";
  import { close } from "../../ui/icons";
  import Rich from "../../ui/Rich.svelte";
  import { rich, t } from "../../ui/text";
  import BanButton from "./BanButton.svelte";
  import type { HostedWorld } from "./hosted-world.svelte";
  import type { Moderation } from "./moderation.svelte";

  const { hosted, moderation, cell }: { hosted: HostedWorld; moderation: Moderation; cell: Cell } =
    $props();

  const found = new Fetched(() => api<Find>(`${hosted.world.base}/claims/${cell.join("/")}`), {
    after: () =>
      `${hosted.world.amendment}/${hosted.world.status?.totals.words}/${hosted.world.status?.recent[0]?.serial}`,
  });
</script>

{#if found.error?.code === "no_claim"}
  <p class="grow">{t("No word at {x}, {y}.", { x: cell[0], y: cell[1] })}</p>
{:else if found.value}
  {const { word, ink, player, name, at } = $derived(found.value)}
  <p class="grow">
    <Rich
      text={rich("<chip>{word}</chip> by <who>{name}</who>, {when}", { word, name, when: ago(at) })}
    >
      {#snippet chip()}<WordChip {word} {ink} />{/snippet}{#snippet who(text)}<b translate="no">
          {text}
        </b>{/snippet}
    </Rich>
  </p>
  <button class="button small" onclick={() => moderation.eraseBox(cellBox(cell))}>
    {t("Erase word")}
  </button>
  <button
    class="button small"
    aria-label={t("Erase all by {name}", { name })}
    onclick={() => moderation.eraseAllBy({ id: player, name })}
  >
    {t("Erase all")}
  </button>
  <BanButton bans={moderation.bans} person={{ id: player, name }} />
{:else}
  <p class="grow">{found.error?.message ?? t("Looking it up…")}</p>
{/if}
<button class="icon-button" aria-label={t("Close")} onclick={() => moderation.point()}>
  <Icon path={close} />
</button>
