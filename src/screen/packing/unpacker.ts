import { Canvas } from "../canvas.ts";
import { capabilitiesOf } from "../encoding/capabilities.ts";
import { Encoder } from "../encoding/encoder.ts";
import { codeSize, FIRST_FRAME, FrameFormat } from "./frame-format.ts";
import { BitReader } from "./range-coder.ts";

/** From the replies of xterm.js. */
const CAPABILITIES = capabilitiesOf({ term: "xterm", attributes: [1, 2], modes: [2026] });

/** Turns packed frames into escape codes for xterm.js, and passes on what comes between them, which must not draw. */
export class FrameUnpacker {
  readonly #encoder = new Encoder(CAPABILITIES);
  #known: { readonly format: FrameFormat; readonly canvas: Canvas } | undefined;
  #column = 0;
  #row = 0;

  /** The pieces to write to the terminal, in order. */
  unpack(bytes: Uint8Array): Uint8Array[] {
    const start = bytes.findIndex((byte) => byte >= FIRST_FRAME);
    if (start < 0) return bytes.length > 0 ? [bytes] : [];
    const reader = new BitReader(bytes.subarray(start + 1));
    const frame = this.#read(reader, bytes[start] === FIRST_FRAME);
    return [...this.unpack(bytes.subarray(0, start)), frame, ...this.unpack(reader.rest())];
  }

  #read(reader: BitReader, isFirst: boolean): Uint8Array {
    if (isFirst || !this.#known) {
      const size = codeSize(reader, { columns: 0, rows: 0 });
      this.#known = { format: new FrameFormat(size), canvas: new Canvas(size, { depth: "24-bit", ascii: false }) };
      this.#encoder.invalidate();
    }
    const { format, canvas } = this.#known;
    const scroll = format.codeScroll(reader, null);
    format.grid.beginFrame(scroll);
    format.codeLinks(reader, "");
    format.codeRows(reader, []);
    format.grid.drawOn(canvas);
    canvas.links.splice(0, canvas.links.length, ...format.links.split(" "));
    this.#column += scroll?.right ?? 0;
    this.#row += scroll?.down ?? 0;
    canvas.camera = scroll ? { area: scroll.area, column: this.#column, row: this.#row } : undefined;
    return this.#encoder.encode(canvas);
  }
}
