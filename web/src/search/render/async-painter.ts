import { Painter, type Job, type Setup } from "./painter";
import { hasOffscreenCanvas } from "./surface";

/** Paints tiles without blocking its caller, in a worker or on the page. */
export interface AsyncPainter {
  paint(job: Job): Promise<ImageBitmap>;
  close(): void;
}

/** Paints on the main thread, one tile to a task so that input and frames get their turn. */
function painterOnPage(setup: Setup): AsyncPainter {
  const painter = new Painter(setup);
  return {
    paint: (job) => new Promise((resolve) => setTimeout(() => resolve(painter.paint(job)))),
    close() {},
  };
}

/** Paints in a worker, or on the page where there can be none or it fails. */
export function openPainter(setup: Setup): AsyncPainter {
  if (!hasOffscreenCanvas) return painterOnPage(setup);
  const worker = new Worker(new URL("./tiles.worker.ts", import.meta.url), { type: "module" });
  const waiting: { job: Job; resolve: (bitmap: Promise<ImageBitmap> | ImageBitmap) => void }[] = [];
  let fallback: AsyncPainter | undefined;
  worker.postMessage(setup);
  worker.onmessage = ({ data }) => waiting.shift()?.resolve(data);
  worker.onerror = () => {
    worker.terminate();
    fallback ??= painterOnPage(setup);
    for (const { job, resolve } of waiting.splice(0)) resolve(fallback.paint(job));
  };
  return {
    paint: (job) =>
      fallback?.paint(job) ??
      new Promise((resolve) => {
        waiting.push({ job, resolve });
        worker.postMessage(job);
      }),
    close: () => worker.terminate(),
  };
}
