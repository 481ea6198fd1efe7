<!-- @component Shows who found a tapped word, when, and for how many points. -->
<script lang="ts">
  import { api, type ApiError, type Reply } from "../../net/api";
  import { Fetched } from "../../net/fetched.svelte";
  import { apiAsPlayer } from "../../net/identity";
  import Definition from "../../ui/Definition.svelte";
  import { ago } from "../../ui/format";
  import Icon from "../../ui/Icon.svelte";
  import { toast } from "../../ui/notices.svelte";
  import Rich from "../../ui/Rich.svelte";
  import { upper } from "../../ui/spoken.svelte";
  import { rich, t } from "../../ui/text";
  import { flag, undo } from "../icons";
  import { paced } from "../paced.svelte";
  import type { Panel } from "../panels/Panels.svelte";
  import WordChip from "../panels/WordChip.svelte";
  import { cellsOf, type Path } from "../paths";
  import type { Play } from "../play/play.svelte";
  import { timesFound } from "../play/wording";
  import type { Checklist } from "../replies";
  import { spelled } from "../spellings.svelte";
  import Card from "./Card.svelte";

  type ClaimPath = "/api/search/{world}/claims/{x}/{y}";

  /** Another find of the same word changes its count. */
  const RECOUNT_MS = 10_000;

  interface Props {
    play: Play;
    path: Path;
    checklist?: Checklist;
    open: (panel: Panel) => void;
  }

  const { play, path, checklist, open }: Props = $props();

  const { world, claimQueue, account } = $derived(play);
  const word = $derived(world.grid!.spell(cellsOf(path)));
  const clue = $derived(checklist?.words.find((listed) => listed.word === word)?.clue);
  const address = $derived(`${world.base}/claims/${path.x}/${path.y}`);
  const waiting = $derived(claimQueue.waiting.find(({ x, y }) => x === path.x && y === path.y));
  const words = paced(() => world.status?.totals.words, RECOUNT_MS);
  const details = new Fetched(async () => (waiting ? undefined : api<Reply<ClaimPath>>(address)), {
    after: () => `${waiting?.id}/${world.amendment}/${words()}`,
  });
  const find = $derived(details.value);
  const isMine = $derived(find && find.player === account.standing?.player);

  function finderOf({ first, hinted, name }: Reply<ClaimPath>) {
    if (hinted)
      return isMine
        ? rich("Painted by <b>you</b>")
        : rich("Painted by <who>{name}</who>", { name });
    if (isMine) return first ? rich("First found by <b>you</b>") : rich("Found by <b>you</b>");
    return first
      ? rich("First found by <who>{name}</who>", { name })
      : rich("Found by <who>{name}</who>", { name });
  }

  async function takeBack() {
    const [name, claim, taken] = [upper(spelled(word)), waiting, path];
    try {
      if (claim) claimQueue.remove(claim);
      else
        account.update(
          await apiAsPlayer<Reply<ClaimPath, "delete">>(address, { method: "DELETE" }),
        );
      toast(t("{word} taken back", { word: name }));
      if (play.picked === taken) play.picked = undefined;
    } catch (error) {
      toast((error as ApiError).message, "bad");
    }
  }
</script>

<Card label={t("Found word")} onclose={() => (play.picked = undefined)}>
  <div aria-live="polite">
    <p class="word">
      <WordChip {word} ink={path.ink} />
      <span>
        {#if find?.hinted}{t("Hinted, for no points")}{:else if find}{t(
            "{count, plural, one {# point} other {# points}}",
            { count: find.points },
          )} · {timesFound(find.times)}{/if}
      </span>
    </p>
    {#if clue || world.status?.language === "en"}<Definition {word} {clue} />{/if}
    <p class="finder">
      {#if waiting}
        {waiting.sent ? t("Waiting for the server’s answer.") : t("Waiting to be sent.")}
      {:else if find}
        <Rich text={finderOf(find)}>
          {#snippet who(text)}<strong translate="no">{text}</strong>{/snippet}
        </Rich>
        <span class="muted">{ago(find.at)}</span>
      {:else}
        <span class="muted">{details.error?.message ?? t("Looking it up…")}</span>
      {/if}
    </p>
  </div>
  {#if waiting ? !waiting.sent && world.connection !== "online" : isMine}
    <button class="button small" disabled={!waiting && world.status?.frozen} onclick={takeBack}>
      <Icon path={undo} />{t("Take back")}
    </button>
  {:else}
    <button class="button small" disabled={!find} onclick={() => open("reportWord")}>
      <Icon path={flag} />{t("Report word")}
    </button>
  {/if}
</Card>

<style>
  .word {
    margin-bottom: 0.35rem;
    font-size: 1.3em;
  }
  .word span {
    display: inline-block;
    font-size: 0.77em;
    font-weight: 700;
  }
  /* On a short screen it has its full height at once, or it would grow over its word. */
  @media (max-height: 36rem) {
    .word span {
      display: block;
      min-height: 1.3em;
    }
    .finder {
      min-height: 2.6em;
    }
    .word {
      margin-bottom: 0;
    }
  }
</style>
