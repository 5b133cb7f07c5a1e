import { type Canvas, contains, type Scroll, type ScrollHint } from "../canvas.ts";
import { codeSize, FIRST_FRAME, FrameFormat, NEXT_FRAME } from "./frame-format.ts";
import { BitWriter } from "./range-coder.ts";

/** Stands in for an `Encoder` where a `FrameUnpacker` is at the other end. */
export class FramePacker {
  #format: FrameFormat | undefined;
  #camera: ScrollHint | undefined;

  /** The work that the last frame with any bytes took. */
  get guessedCells(): number {
    return this.#format?.guessedCells ?? 0;
  }

  /** Makes the next frame a first one. */
  invalidate(): void {
    this.#format = undefined;
  }

  /** The bytes must arrive in one piece. There are none when nothing has changed, and otherwise they end in `tail`. */
  encode(canvas: Canvas, tail = ""): Uint8Array {
    const writer = new BitWriter();
    const size = this.#format?.grid.size;
    const known = size?.columns === canvas.columns && size.rows === canvas.rows ? this.#format : undefined;
    const format = known ?? new FrameFormat(codeSize(writer, canvas));
    const scroll = scrollSince(this.#camera, canvas);
    this.#format = format;
    this.#camera = canvas.camera;
    format.grid.beginFrame(scroll);
    const changes = Array.from({ length: canvas.rows }, (_, row) => format.grid.readRow(canvas, row));
    const links = canvas.links.join(" ");
    if (known && !scroll && links === format.links && !changes.includes(true)) return new Uint8Array(0);
    format.codeScroll(writer, scroll);
    format.codeLinks(writer, links);
    format.codeRows(writer, changes);
    return Uint8Array.from([known ? NEXT_FRAME : FIRST_FRAME, ...writer.close(), ...new TextEncoder().encode(tail)]);
  }
}

/** Null too if the hint makes no sense. */
function scrollSince(last: ScrollHint | undefined, canvas: Canvas): Scroll | null {
  if (!last || !canvas.camera) return null;
  const { area, column, row } = canvas.camera;
  const [right, down] = [Math.round(column - last.column), Math.round(row - last.row)];
  const isNear = Math.abs(right) < area.columns && Math.abs(down) < area.rows;
  const isInside =
    contains(canvas, area.left, area.top) && contains(canvas, area.left + area.columns - 1, area.top + area.rows - 1);
  return (right !== 0 || down !== 0) && isNear && isInside ? { area, right, down } : null;
}
