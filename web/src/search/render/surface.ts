// The few things that differ between a worker and a page without OffscreenCanvas.

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export const hasOffscreenCanvas = typeof OffscreenCanvas !== "undefined";

/**
 * A canvas that is drawn in memory, not on the GPU. Its bitmaps then carry their own pixels from
 * the worker to the page, and depend on no texture that another thread owns.
 */
export function surface(width: number, height: number): Context {
  const options: CanvasRenderingContext2DSettings = { willReadFrequently: true };
  return hasOffscreenCanvas
    ? new OffscreenCanvas(width, height).getContext("2d", options)!
    : Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", options)!;
}

/** Returns the canvas's picture as a bitmap, and leaves the canvas blank. */
export async function takeBitmap({ canvas }: Context): Promise<ImageBitmap> {
  if ("transferToImageBitmap" in canvas) return canvas.transferToImageBitmap();
  const bitmap = createImageBitmap(canvas);
  canvas.getContext("2d")!.clearRect(0, 0, canvas.width, canvas.height);
  return bitmap;
}

export const pixelsOf = (context: Context): Uint32Array =>
  new Uint32Array(
    context.getImageData(0, 0, context.canvas.width, context.canvas.height).data.buffer,
  );
