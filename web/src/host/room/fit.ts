const SMALLEST = 0.3;
const STEP = 0.95;

/** An attachment that shrinks an element's text until the element fits in its parent's height. */
export function fitText(element: HTMLElement): () => void {
  const parent = element.parentElement!;
  let frame = 0;

  function fit() {
    for (let size = 1; size >= SMALLEST; size *= STEP) {
      element.style.fontSize = `${size}em`;
      if (element.offsetHeight <= parent.clientHeight) return;
    }
  }

  // An observer must not resize what it watches within its own callback.
  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  });
  observer.observe(parent);
  observer.observe(element);
  fit();
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}
