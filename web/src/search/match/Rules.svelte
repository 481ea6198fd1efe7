<!-- @component What a lobby says about the match to come. -->
<script lang="ts">
  import { t } from "../../ui/text";

  const { seconds }: { seconds: number } = $props();
</script>

<p>
  <b>
    {seconds % 60
      ? t("{count, plural, one {# second} other {# seconds}}.", { count: seconds })
      : t("{count, plural, one {# minute} other {# minutes}}.", { count: seconds / 60 })}
  </b>
  {t("Slide through a word before someone else does. Words can bend, and long ones score most.")}
</p>
