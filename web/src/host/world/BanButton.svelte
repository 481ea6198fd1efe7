<!-- @component Bans a player, or lets them back in. It goes wherever the console names one. -->
<script lang="ts">
  import { t } from "../../ui/text";
  import type { Bans, Person } from "../console/bans.svelte";

  const { bans, person }: { bans: Bans; person: Person } = $props();

  const isBanned = $derived(bans.has(person.id));
</script>

<button
  class={["button small", { danger: !isBanned }]}
  onclick={() => (isBanned ? bans.lift(person) : bans.add(person))}
>
  {isBanned ? t("Let back in") : t("Ban")} <span class="sr-only">{person.name}</span>
</button>
