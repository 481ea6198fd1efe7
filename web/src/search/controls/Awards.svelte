<!-- @component Shows achievements as they are earned, one after another. -->
<script lang="ts">
  import Icon from "../../ui/Icon.svelte";
  import { announce } from "../../ui/notices.svelte";
  import { t } from "../../ui/text";
  import { worded } from "../achievements";
  import { trophy } from "../icons";
  import type { Achievement } from "../replies";
  import type { World } from "../world/world.svelte";

  const SHOWN_MS = 4000;

  const { world }: { world: World } = $props();

  let queue = $state.raw<Achievement[]>([]);
  const shown = $derived(queue[0]);

  $effect(() => world.achievements.on((achievement) => (queue = [...queue, worded(achievement)])));
  $effect(() => {
    if (!shown) return;
    const timer = setTimeout(() => (queue = queue.slice(1)), SHOWN_MS);
    return () => clearTimeout(timer);
  });
  $effect(() =>
    world.achievements.on((earned) =>
      announce(t("Achievement: {title}", { title: worded(earned).title })),
    ),
  );
</script>

{#if shown}
  {#key shown}
    <p class="award card">
      <Icon path={trophy} />
      <span><strong>{shown.title}</strong> {shown.description}</span>
    </p>
  {/key}
{/if}

<style>
  .award {
    display: flex;
    align-items: center;
    justify-self: center;
    gap: 0.6rem;
    padding: 0.5rem 1rem;
    border-color: var(--shadow);
    background: var(--sun);
    color: var(--on-bright);
    font-size: 1.4rem;
    pointer-events: none;
    animation: arrive 0.5s var(--spring);
  }
  span {
    font-size: 0.9rem;
    line-height: 1.2;
  }
  strong {
    display: block;
    font-size: 1.05rem;
  }
  @keyframes arrive {
    from {
      transform: scale(0.5) rotate(-8deg);
    }
  }
</style>
