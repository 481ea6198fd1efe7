import { on } from "svelte/events";

const asked = new URLSearchParams(location.search);

/** For a stream's overlay: no background, and none of the host's buttons. */
export const isOverlay = asked.has("transparent");

/** The OBS links that version 0.1.0 gave for a world carry the host's choice to hide the code. */
export const isCodeHiddenByLink = asked.has("hide-code");

/** OBS has no theme switch, so an overlay's link names its theme. */
export function dressPage(): void {
  const root = document.documentElement;
  const theme = asked.get("theme");
  root.classList.add("big-screen");
  root.classList.toggle("overlay", isOverlay);
  if (theme === "light" || theme === "dark") root.dataset.theme = theme;
}

export function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}

/** Keeps a host's laptop or phone from sleeping, except over plain http, which has no wake lock. */
export function stayAwake(): () => void {
  // A lock lapses when the page is hidden, and Safari gives the first one only during a gesture.
  const ask = () => void navigator.wakeLock?.request().catch(() => {});
  ask();
  const stops = ["visibilitychange", "click", "keydown"].map((type) => on(document, type, ask));
  return () => stops.forEach((stop) => stop());
}
