// Paths for ui/Icon.svelte that only the word search uses.

export const brush =
  "M20 4c-4 1.5-8 5.5-10 9l2 2c3.5-2 7-6 8-11zM8.5 15.5C5.5 15 6.5 19 3.5 20c4 1 7 0 6.5-3z";
export const bulb = "M9.5 20.5h5M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5z";
export const compass = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm3.5 5.5-2 5-5 2 2-5z";
export const download = "M12 4v11m-4-4 4 4 4-4M5 20h14";
export const drop = "M12 3c3 4 6 7 6 11.5a6 6 0 0 1-12 0C6 10 9 7 12 3z";
export const expand = "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5";
export const flag = "M6 21V4h12l-3 4.5 3 4.5H6";
export const list = "m3.5 7 2 2L9 5m-5.5 12 2 2L9 15m4-8h8m-8 10h8";
export const minus = "M5 12h14";
export const play = "M7 4.5v15L19 12z";
export const replay = "M4 4v4h4M4.5 8A8.5 8.5 0 1 1 3.5 12M10.5 9v6l5-3z";
export const sparkle = "M12 3c1 6 3 8 9 9-6 1-8 3-9 9-1-6-3-8-9-9 6-1 8-3 9-9z";
export const star = "m12 3.5 2.7 5.6 6 .8-4.4 4.3 1.1 6-5.4-2.9-5.4 2.9 1.1-6L3.3 9.9l6-.8z";
export const target = "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zm0-4v4m0 12v4M2 12h4m12 0h4m-10 0v.1";
export const trophy =
  "M7 4h10v6a5 5 0 0 1-10 0zm5 11v5m-4 0h8M7 6H3.5c0 3 1 4.5 3.5 5m10-5h3.5c0 3-1 4.5-3.5 5";
export const undo = "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4";
