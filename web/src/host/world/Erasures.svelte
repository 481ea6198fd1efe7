<script lang="ts">
  import type { Reply } from "../../net/api";
  import { Fetched } from "../../net/fetched.svelte";
  import { ago } from "../../ui/format";
  import { t } from "../../ui/text";
  import BanButton from "./BanButton.svelte";
  import type { HostedWorld } from "./hosted-world.svelte";
  import type { Moderation } from "./moderation.svelte";

  const { hosted, moderation }: { hosted: HostedWorld; moderation: Moderation } = $props();

  const past = new Fetched(
    () => hosted.host.ask<Reply<"/api/search/{world}/erasures">>("/erasures"),
    {
      after: () => `${hosted.world.edition}/${hosted.world.status?.names_version}`,
    },
  );
</script>

<h2>{t("Erased")}</h2>
<ul class="item-list" aria-label={t("Erasures")}>
  {#each past.value?.erasures ?? [] as { id, at, box, player, name, erased, undone, restored } (id)}
    <li>
      <p class="grow">
        <b>
          {box
            ? t("{count, plural, one {# word} other {# words}} at {x}, {y}", {
                count: erased,
                x: box.x,
                y: box.y,
              })
            : t("{count, plural, one {# word} other {# words}} by {name}", {
                count: erased,
                name: name ?? "",
              })}
        </b>
        <small>{ago(at)}</small>
      </p>
      {#if player !== null && name}<BanButton
          bans={moderation.bans}
          person={{ id: player, name }}
        />{/if}
      {#if undone}
        <span class="hint">{t("Undone: {count, number} came back", { count: restored })}</span>
      {:else}
        <button class="button small" onclick={() => moderation.undo(id).then(past.refresh)}>
          {t("Undo")}
        </button>
      {/if}
    </li>
  {:else}
    <li class="muted">
      {past.error?.message ?? t("Nothing yet. Whatever you erase can be undone here.")}
    </li>
  {/each}
</ul>
