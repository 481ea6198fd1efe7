// Paths for ui/Icon.svelte on the hosts' pages.

export { bulb, expand, play } from "../search/icons";
export const eraser = "M21 20H8l-5-5L14 4l7 7-9 9M8 10l7 7";
export const lock = "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4";
export const screen = "M3 4h18v12H3zm5 17h8m-4-5v5";
export const skip = "M5 5v14l10-7zm14 0v14";
export const sliders = "M4 7h16M4 17h16M9 4v6m6 4v6";
export const upload = "M12 16V4M8 8l4-4 4 4M5 20h14";
