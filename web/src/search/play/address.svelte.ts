// A view in an address's fragment: `#x,y,scale`, in cells and CSS pixels to a cell. A stencil
// follows it, as `&stencil=code`.

import { on } from "svelte/events";
import { stored } from "../../net/stored";
import { clamp } from "../box";
import { Camera, type Viewpoint } from "../map/camera.svelte";

/** The code of the stencil that the address holds, or is about to. */
export const address = $state<{ stencil?: string }>({});

/** Reads a fragment or a whole link. Punctuation that a message put after it is left out. */
export const readStencil = (text: string): string | undefined =>
  /[#&]stencil=([\w-]*)/.exec(text)?.[1];

export const writeFragment = (viewpoint: Required<Viewpoint>, stencil?: string): string =>
  `#${writeViewpoint(viewpoint)}${stencil ? `&stencil=${stencil}` : ""}`;

export function writeViewpoint({ x, y, scale }: Required<Viewpoint>): string {
  // As many decimals as place the view to within a pixel.
  const decimals = clamp(Math.ceil(Math.log10(scale)), 0, 3);
  return [x.toFixed(decimals), y.toFixed(decimals), scale.toPrecision(5)].map(Number).join(",");
}

/** Reads a fragment, a whole link or typed coordinates. Returns undefined for anything else. */
export function readViewpoint(text: string): Viewpoint | undefined {
  const parts = text
    .replace(/^.*#/, "")
    .replace(/&.*/, "")
    .replaceAll("−", "-")
    .split(/[\s,;()]+/)
    .filter(Boolean);
  const [x, y, scale, ...extra] = parts.map(Number);
  if (x === undefined || y === undefined || extra.length) return;
  if (![x, y, scale ?? 1].every(Number.isFinite) || (scale ?? 1) <= 0) return;
  return { x, y, scale };
}

/** Safari allows 100 changes of address in 30 s. */
const ADDRESS_MS = 300;

/**
 * A camera that starts from the address, or where the player left off, and keeps both current.
 * Make it while a component starts.
 */
export function cameraFromAddress(world: string): Camera {
  const lastSeen = stored(`search.${world}.view`, "");
  const camera = new Camera(readViewpoint(location.hash) ?? readViewpoint(lastSeen.get()));
  address.stencil = readStencil(location.hash);
  $effect(() => {
    const [{ view }, { stencil }] = [camera, address];
    const timer = setTimeout(() => {
      history.replaceState(history.state, "", writeFragment(view, stencil));
      lastSeen.set(writeViewpoint(view));
    }, ADDRESS_MS);
    return () => clearTimeout(timer);
  });
  $effect(() =>
    on(window, "hashchange", ({ newURL }) => {
      // The address itself may already have been overwritten with the old view.
      const viewpoint = readViewpoint(newURL.replace(/^[^#]*/, ""));
      if (viewpoint) camera.flyTo(viewpoint);
      address.stencil = readStencil(newURL) ?? address.stencil;
    }),
  );
  return camera;
}
