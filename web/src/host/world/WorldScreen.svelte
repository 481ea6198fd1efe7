<script lang="ts">
  import ByMode from "../../search/ByMode.svelte";
  import { isOverlay } from "../screen/display";
  import { HostedWorld } from "./hosted-world.svelte";

  const hosted = new HostedWorld();
  const overlay = () => import("../overlay/WorldOverlay.svelte");
  const bigScreen = () => import("./MatchScreen.svelte");
</script>

<ByMode
  world={hosted.world}
  endless={() => import("./EndlessScreen.svelte")}
  match={isOverlay && hosted.world.status?.chat ? overlay : bigScreen}
  given={{ hosted }}
/>
