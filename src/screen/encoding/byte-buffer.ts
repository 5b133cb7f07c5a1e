const ESCAPE = 0x1b;
const BRACKET = 0x5b;
const SEMICOLON = 0x3b;
const ZERO = 0x30;

/** The page has none. */
declare const Buffer: { from(bytes: Uint8Array): Uint8Array } | undefined;

/** The bytes of a frame, in a buffer that is used again for the next. */
export class ByteBuffer {
  /** Lowering it takes back what was written last. */
  length = 0;
  private bytes = new Uint8Array(4096);

  byte(value: number): void {
    if (this.length === this.bytes.length) {
      const larger = new Uint8Array(this.length * 2);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes[this.length++] = value;
  }

  ascii(text: string): void {
    for (let index = 0; index < text.length; index++) this.byte(text.charCodeAt(index));
  }

  number(value: number): void {
    if (value >= 10) this.number((value / 10) | 0);
    this.byte(ZERO + (value % 10));
  }

  /** A code point, in UTF-8. */
  glyph(code: number): void {
    if (code < 0x80) {
      this.byte(code);
      return;
    }
    const following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    this.byte(((0xff80 >> following) & 0xff) | (code >> (6 * following)));
    for (let shift = 6 * (following - 1); shift >= 0; shift -= 6) this.byte(0x80 | ((code >> shift) & 0x3f));
  }

  /** A control sequence with one number, which is left out when it is the default of 1. */
  command(count: number, final: string): void {
    this.byte(ESCAPE);
    this.byte(BRACKET);
    if (count !== 1) this.number(count);
    this.ascii(final);
  }

  commandWithPair(first: number, second: number, final: string): void {
    this.byte(ESCAPE);
    this.byte(BRACKET);
    this.number(first);
    this.byte(SEMICOLON);
    this.number(second);
    this.ascii(final);
  }

  /** Empties the buffer into a copy, since a stream may keep what it is given. A small Buffer comes from a pool. */
  take(): Uint8Array {
    const written = this.bytes.subarray(0, this.length);
    const taken = typeof Buffer === "undefined" ? written.slice() : Buffer.from(written);
    this.length = 0;
    return taken;
  }
}

/** The bytes that `ByteBuffer.command` writes for a final of one character. */
export function commandLength(count: number): number {
  return count === 1 ? 3 : 3 + digitsOf(count);
}

function digitsOf(value: number): number {
  return value < 10 ? 1 : value < 100 ? 2 : value < 1000 ? 3 : 4;
}
