<!-- @component What a lobby says about the match to come. -->
<script lang="ts">
  import { count } from "../../ui/format";

  const { seconds }: { seconds: number } = $props();
</script>

<p>
  <b>{seconds % 60 ? count(seconds, "second") : count(seconds / 60, "minute")}.</b> Slide through a word
  before someone else does. Words can bend, and long ones score most.
</p>
