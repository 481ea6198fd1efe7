import { createSubscriber } from "svelte/reactivity";
import { watchTheme } from "../../ui/theme";
import { mix, type Palette } from "../render/palette";

const followTheme = createSubscriber((update) => {
  let started = false;
  const stop = watchTheme(() => started && update());
  started = true;
  return stop;
});

/** The map's colours in the page's theme. Reactive. */
export function themePalette(transparent = false): Palette {
  followTheme();
  const style = getComputedStyle(document.documentElement);
  const [paper, ink] = ["--paper", "--ink"].map((name) => style.getPropertyValue(name).trim());
  // Free letters are a little paler than text, so that found words stand out.
  return transparent ? { paper: null, ink: ink! } : { paper: paper!, ink: mix(ink!, paper!, 0.2) };
}
