<!-- @component The QR code of a place's link, as wide as --qr. -->
<script lang="ts">
  import { pagePath, type Invitation } from "../net/places";
  import { t } from "../ui/text";

  const { invitation }: { invitation: Invitation } = $props();
</script>

<!-- The server ignores the query, which makes the browser fetch again when the link changes. -->
<img
  src="/api{pagePath(invitation)}/qr.svg?for={encodeURIComponent(invitation.url)}"
  alt={t("QR code to join")}
/>

<style>
  img {
    display: block;
    flex: none;
    width: var(--qr, 100%);
    aspect-ratio: 1;
    border: 2px solid var(--edge);
    border-radius: 7%;
    background: #fff;
  }
</style>
