<!-- @component What a host does in the lobby, in either game. -->
<script lang="ts">
  import Rich from "../../ui/Rich.svelte";
  import { rich } from "../../ui/text";
</script>

<ol class="stack">
  <li>
    <Rich
      text={rich(
        "<b>Open the big screen</b> on your projector. It shows the code and a large QR code.",
      )}
    />
  </li>
  <li>
    <Rich text={rich("<b>Players join</b> on their own devices, and their names appear.")} />
  </li>
  <li>
    <Rich
      text={rich("<b>Press Start</b> here, or Space on the big screen. Latecomers can still join.")}
    />
  </li>
</ol>

<style>
  ol {
    padding: 0.5em 0 0 1.5em;
    font-size: clamp(1em, 1.4vw, 1.25em);
  }
  li::marker {
    font-weight: 800;
  }
</style>
