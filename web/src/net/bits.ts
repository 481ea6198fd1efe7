// Bit-packed messages, least significant bit first. Mirrors crowdwords/bits.py.
// Fields go up to 53 bits, so they are built by arithmetic: bit operators stop at 32.

const WIDTH_BITS = 5;
const TEXT_LENGTH_BITS = 10;

export class BitWriter {
  private readonly bytes: number[] = [];
  private size = 0;

  write(value: number, bits: number): this {
    if (!Number.isSafeInteger(value) || value < 0 || value >= 2 ** bits) {
      throw new RangeError(`${value} does not fit in ${bits} bits`);
    }
    for (let left = bits; left > 0;) {
      const offset = this.size & 7;
      const taken = Math.min(8 - offset, left);
      const index = this.size >> 3;
      this.bytes[index] = (this.bytes[index] ?? 0) | ((value % (1 << taken)) << offset);
      value = Math.floor(value / (1 << taken));
      this.size += taken;
      left -= taken;
    }
    return this;
  }

  finish(): Uint8Array<ArrayBuffer> {
    return Uint8Array.from(this.bytes);
  }
}

/** Reads fields in order, and throws a RangeError on reading past the end. */
export class BitReader {
  private position = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get remaining(): number {
    return this.bytes.length * 8 - this.position;
  }

  read(bits: number): number {
    if (bits > this.remaining) throw new RangeError("the message ends too soon");
    let value = 0;
    for (let left = bits, scale = 1; left > 0;) {
      const offset = this.position & 7;
      const taken = Math.min(8 - offset, left);
      value += ((this.bytes[this.position >> 3]! >> offset) & ((1 << taken) - 1)) * scale;
      scale *= 1 << taken;
      this.position += taken;
      left -= taken;
    }
    return value;
  }

  /** Reads numbers that share one width, which comes before them. */
  counts(howMany: number): number[] {
    const width = this.read(WIDTH_BITS);
    return Array.from({ length: howMany }, () => this.read(width));
  }

  /** Reads UTF-8. Unless its length in bytes is given, that comes before it. */
  text(length = this.read(TEXT_LENGTH_BITS)): string {
    return new TextDecoder().decode(Uint8Array.from({ length }, () => this.read(8)));
  }
}
