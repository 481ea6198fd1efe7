<!-- @component Tells a player their team, and who else is in it. -->
<script lang="ts">
  import { api, type Reply } from "../net/api";
  import { Fetched } from "../net/fetched.svelte";
  import { fetchMe } from "../net/me";
  import { pagePath, type Place } from "../net/places";
  import { list } from "../ui/format";
  import Rich from "../ui/Rich.svelte";
  import { rich, t } from "../ui/text";
  import { MOST_FOLLOWED } from "./pacing";
  import TeamBadge from "./TeamBadge.svelte";

  const MOST_NAMED = 5;

  const { place, crowd }: { place: Place; crowd: number } = $props();

  const fetched = new Fetched(async () => {
    if (crowd > MOST_FOLLOWED) return;
    const [me, { players }] = await Promise.all([
      fetchMe(place),
      api<Reply<"/api/{game}/{place}/lobby">>(`/api${pagePath(place)}/lobby`),
    ]);
    const mates = players.filter(({ name, team }) => team === me.team && name !== me.name);
    const names = mates.slice(0, MOST_NAMED).map(({ name }) => name);
    if (mates.length > names.length)
      names.push(t("{count, number} more", { count: mates.length - names.length }));
    return { team: me.team, names: list(names) };
  });
</script>

<p>
  {#if fetched.value?.team}
    {const { team, names } = $derived(fetched.value)}
    <Rich
      text={names
        ? rich("You’re in the <badge></badge> with <name>{names}</name>", { names })
        : rich("You’re in the <badge></badge>")}
    >
      {#snippet badge()}<TeamBadge {team} named />{/snippet}
    </Rich>
  {/if}
</p>

<style>
  p {
    min-height: 3em;
    font-size: 1.1rem;
    font-weight: 500;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
