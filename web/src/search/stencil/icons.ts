// Paths for ui/Icon.svelte that only the stencils use.

export const bucket = "m5 12 7-7 7 7-7 7zm0 0h14M12 5 9.5 2.5M21 17v2.5";
export const frame = "M4 5h16v14H4zm0 11 5-5 4 4 2.5-2.5L20 17M15.5 9v.1";
export const move =
  "M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5m-5 13L12 21l2.5-2.5m-9-9L3 12l2.5 2.5m13-5L21 12l-2.5 2.5";
export const rubber = "m4 15 10-10 6 6-8 8H8zm5-5 6 6m-3 3h8";
export const shapes =
  "M4 4h7v7H4zm13 9a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM14 10l3-6 3 6zM4 15l6 6m0-6-6 6";
