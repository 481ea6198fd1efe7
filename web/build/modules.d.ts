declare module "virtual:dictionary-urls" {
  const urls: Partial<Record<string, string>>;
  export default urls;
}

// The parts of gifenc that are used. It comes without types.
declare module "gifenc" {
  export type Colours = number[][];
  export function quantize(rgba: Uint8Array, most: number): Colours;
  export function applyPalette(rgba: Uint8Array, palette: Colours): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(
      indexes: Uint8Array,
      width: number,
      height: number,
      options: {
        palette?: Colours;
        delay: number;
        transparent: boolean;
        transparentIndex: number;
        dispose: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
