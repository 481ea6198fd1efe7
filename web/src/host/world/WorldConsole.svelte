<script lang="ts">
  import ByMode from "../../search/ByMode.svelte";
  import { HostedWorld } from "./hosted-world.svelte";

  const hosted = new HostedWorld();
</script>

<ByMode
  world={hosted.world}
  endless={() => import("./EndlessConsole.svelte")}
  match={() => import("./MatchConsole.svelte")}
  given={{ hosted }}
/>
