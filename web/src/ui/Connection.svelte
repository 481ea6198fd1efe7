<!-- @component The state of a socket: a dot while all is well, and words when it is not. -->
<script lang="ts">
  import type { Status } from "../net/socket";
  import { t } from "./text";

  const LABELS: Record<Status, string> = {
    connecting: t("Connecting…"),
    online: t("Live"),
    reconnecting: t("Reconnecting…"),
    offline: t("Offline"),
    busy: t("Server full, retrying…"),
    locked: t("Locked"),
    banned: t("Removed"),
    gone: t("Closed"),
  };

  const { status }: { status: Status } = $props();
</script>

<span class="connection" role="status" data-status={status}>{LABELS[status]}</span>

<style>
  .connection {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.4em;
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--sun);
    color: var(--on-bright);
    font-size: 0.8em;
    font-weight: 700;
    white-space: nowrap;
  }
  .connection::before {
    content: "";
    width: 0.65em;
    height: 0.65em;
    border: 2px solid;
    border-radius: 50%;
  }
  [data-status="online"] {
    padding-inline: 0;
    background: none;
    color: var(--good);
  }
  [data-status="online"]::before {
    background: currentColor;
  }
</style>
