<!-- @component The buttons that erase a player's words and remove the player. Both can be undone. -->
<script lang="ts">
  import type { Person } from "../console/bans.svelte";
  import type { Moderation } from "./moderation.svelte";

  const { moderation, person }: { moderation: Moderation; person: Person } = $props();
</script>

<button class="button small" onclick={() => moderation.eraseAllBy(person)}>
  Erase all <span class="sr-only">by {person.name}</span>
</button>
<button
  class="button small danger"
  disabled={moderation.bans.has(person.id)}
  onclick={() => moderation.bans.add(person)}
>
  Ban <span class="sr-only">{person.name}</span>
</button>
