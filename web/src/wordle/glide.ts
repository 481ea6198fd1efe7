import { prefersStillness } from "../ui/motion";

/**
 * Call before a list is reordered, and the result afterwards: items glide to their new positions.
 * It also gives focus back, which an element loses when it is moved.
 */
export function prepareGlide(list: HTMLElement | undefined): () => void {
  const items = [...(list?.children ?? [])] as HTMLElement[];
  const positions = items.map((item) => [item, item.offsetLeft, item.offsetTop] as const);
  const focused = list?.querySelector<HTMLElement>(":focus");
  return () => {
    focused?.focus({ preventScroll: true });
    if (prefersStillness()) return;
    for (const [item, left, top] of positions) {
      const [x, y] = [left - item.offsetLeft, top - item.offsetTop];
      const transform = [`translate(${x}px, ${y}px)`, "none"];
      if (x || y) item.animate({ transform }, { duration: 350, easing: "ease-out" });
    }
  };
}
