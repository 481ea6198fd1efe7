/** Animations made in code must check this. base.css already turns off those made in CSS. */
export const prefersStillness = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;
