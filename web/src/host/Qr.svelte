<!-- @component The QR code of a place's link, as wide as --qr. -->
<script lang="ts">
  import { pagePath, type Place } from "../net/places";

  const { place }: { place: Place } = $props();
</script>

<img src="/api{pagePath(place)}/qr.svg" alt="QR code to join" />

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
