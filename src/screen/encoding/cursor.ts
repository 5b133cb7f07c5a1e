import type { ByteBuffer } from "./byte-buffer.ts";

const LOST = -1;
const BACKSPACE = 0x08;
const VERTICAL_TAB = 0x0b;
const RETURN = 0x0d;
/** About the size of a sprite. */
const NEAR_ROWS = 3;
const NEAR_COLUMNS = 12;

/**
 * Follows the terminal's cursor, and moves it in few bytes that recur: by steps within a row or to a cell nearby, which
 * are the same wherever a sprite stands, and to any other by its address, which is the same wherever the cursor was. It
 * never sends a line feed, to which a local terminal driver adds a return and an SSH channel does not.
 */
export class Cursor {
  column: number = LOST;
  row: number = LOST;
  /** Whether a vertical tab is known to go down one row. */
  tabsDown = false;
  private readonly output: ByteBuffer;

  constructor(output: ByteBuffer) {
    this.output = output;
  }

  forget(): void {
    this.column = LOST;
    this.row = LOST;
  }

  /** Terminals disagree on where the cursor is after a write to the last column, so there it counts as lost. */
  advance(cells: number, columns: number): void {
    this.column += cells;
    if (this.column >= columns) this.forget();
  }

  moveTo(column: number, row: number): void {
    const right = column - this.column;
    const down = row - this.row;
    const isNear = Math.abs(down) <= NEAR_ROWS && (column === 0 || Math.abs(right) <= NEAR_COLUMNS);
    if (this.row !== LOST && (down === 0 || isNear)) {
      if (right !== 0) this.stepRight(right);
      if (down !== 0) this.stepDown(down);
    } else if (column === 0) this.output.command(row + 1, "H");
    else this.output.commandWithPair(row + 1, column + 1, "H");
    this.column = column;
    this.row = row;
  }

  private stepRight(right: number): void {
    if (right > 0) this.output.command(right, "C");
    else if (right === -this.column) this.output.byte(RETURN);
    else if (right < -3) this.output.command(-right, "D");
    else for (let step = right; step < 0; step++) this.output.byte(BACKSPACE);
  }

  private stepDown(down: number): void {
    if (down > 0 && this.tabsDown) for (let step = 0; step < down; step++) this.output.byte(VERTICAL_TAB);
    else if (Math.abs(down) === 1) this.output.ascii(down > 0 ? "\x1bD" : "\x1bM");
    else this.output.command(Math.abs(down), down > 0 ? "B" : "A");
  }
}
