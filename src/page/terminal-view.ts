import { WebglAddon } from "@xterm/addon-webgl";
import { Terminal } from "@xterm/xterm";
import { PAD_OSC, type Pad } from "#input/pad.ts";
import type { Size } from "#screen/canvas.ts";
import { cellWidthFor } from "./cell-size.ts";
import { divertInlineStyles } from "./inline-styles.ts";
import { copyRequest, followLink } from "./links.ts";

export interface ViewListener {
  /** Replies, and reports of the mouse. */
  data(text: string): void;
  /** The game has asked what the keyboard can do, as it does whenever it takes the terminal. */
  asked(): void;
  resized(size: Size): void;
  pad(pad: Pad): void;
}

export interface ClientPoint {
  readonly clientX: number;
  readonly clientY: number;
}

const FONT = "Cabinet, monospace";
/** How wide the font's letters are, for their size. */
const ADVANCE = 1233 / 2048;
/** Of a pixel: enough that rounding down leaves the whole number that was meant. */
const SLACK = 0.01;
const FOCUS_REPORTS = ["\x1b[I", "\x1b[O"];
const STATUS_QUERY = "\x1b[5n";
const STATUS_REPLY = "\x1b[0n";
const MOST_UNPARSED_BYTES = 32 * 1024;
const WHEEL_UP = 64;
const CLIPBOARD_OSC = 52;

/** xterm.js measures the font once, so it must be there first. Without it the browser's own will do. */
export async function loadFont(): Promise<void> {
  await Promise.allSettled(["normal", "bold"].map((weight) => document.fonts.load(`${weight} 16px ${FONT}`)));
}

/** As xterm.js does it. */
function measureLetter(fontSize: number): { width: number; height: number } {
  const pen = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.font = `${fontSize}px ${FONT}`;
  const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = pen.measureText("W");
  return { width, height: fontBoundingBoxAscent + fontBoundingBoxDescent };
}

/** The picture: a terminal that fills its frame. It reports the mouse, and leaves keys and focus to others. */
export class TerminalView {
  readonly #frame: HTMLElement;
  readonly #listener: ViewListener;
  readonly #grid: Element;
  #hasWebgl = false;
  #unparsedBytes = 0;
  #earlyReplies = 0;
  readonly #terminal = new Terminal({
    fontFamily: FONT,
    scrollback: 0,
    drawBoldTextInBrightColors: false,
    theme: { background: "#000000", selectionBackground: "#00000000" },
    linkHandler: { activate: (_event, address): void => followLink(address) },
  });

  constructor(frame: HTMLElement, listener: ViewListener) {
    const terminal = this.#terminal;
    this.#frame = frame;
    this.#listener = listener;
    divertInlineStyles();
    terminal.open(frame);
    this.#grid = frame.querySelector(".xterm-screen") ?? frame;
    // With the focus, it would bring up a phone's keyboard at every tap.
    terminal.textarea?.setAttribute("disabled", "");
    this.#useWebgl();
    this.#fit();
    terminal.onData((text) => {
      if (text === STATUS_REPLY && this.#earlyReplies > 0) this.#earlyReplies--;
      else if (!FOCUS_REPORTS.includes(text)) listener.data(text);
    });
    terminal.onResize(() => listener.resized(this.size));
    terminal.parser.registerCsiHandler({ prefix: "?", final: "u" }, () => {
      listener.asked();
      return true;
    });
    terminal.parser.registerOscHandler(PAD_OSC, (json) => {
      listener.pad(JSON.parse(json));
      return true;
    });
    terminal.parser.registerOscHandler(CLIPBOARD_OSC, copyRequest);
    new ResizeObserver(() => this.#fit()).observe(frame);
  }

  get size(): Size {
    return { columns: this.#terminal.cols, rows: this.#terminal.rows };
  }

  /**
   * The game times the link by a query at a frame's end. xterm.js would answer only after drawing, which makes a slow
   * phone look like a slow link, so the answer goes at once unless the terminal really is behind.
   */
  write(bytes: Uint8Array): void {
    const asks = String.fromCharCode(...bytes.subarray(-STATUS_QUERY.length)) === STATUS_QUERY;
    if (asks && this.#unparsedBytes < MOST_UNPARSED_BYTES) {
      this.#earlyReplies++;
      this.#listener.data(STATUS_REPLY);
    }
    this.#unparsedBytes += bytes.length;
    this.#terminal.write(bytes, () => {
      this.#unparsedBytes -= bytes.length;
    });
  }

  /** Forgets every mode, and any sequence that a dropped link left unfinished. */
  reset(): void {
    this.#terminal.write("\x18\x1bc");
  }

  /** Null off the picture. */
  cellAt({ clientX, clientY }: ClientPoint): { column: number; row: number } | null {
    const { left, top, width, height } = this.#grid.getBoundingClientRect();
    const [across, down] = [(clientX - left) / width, (clientY - top) / height];
    if (across < 0 || across >= 1 || down < 0 || down >= 1) return null;
    return { column: Math.floor(across * this.#terminal.cols), row: Math.floor(down * this.#terminal.rows) };
  }

  /** Does with a finger what the mouse would, so that xterm.js reports it, and follows any link under it. */
  point(action: "down" | "move" | "up", { clientX, clientY }: ClientPoint): void {
    const send = (type: string, buttons: number): boolean =>
      this.#grid.dispatchEvent(new MouseEvent(type, { clientX, clientY, buttons, bubbles: true, view: window }));
    if (action === "down") send("mousemove", 0);
    send(`mouse${action}`, action === "up" ? 0 : 1);
  }

  turnWheel(isUp: boolean, { column, row }: { column: number; row: number }): void {
    this.#listener.data(`\x1b[<${WHEEL_UP + Number(!isUp)};${column + 1};${row + 1}M`);
  }

  /** Only this renderer draws blocks and boxes itself, so that they meet exactly. The other takes them from the font. */
  #useWebgl(): void {
    try {
      const webgl = new WebglAddon();
      webgl.onContextLoss(() => {
        webgl.dispose();
        this.#hasWebgl = false;
        this.#fit();
      });
      this.#terminal.loadAddon(webgl);
      this.#hasWebgl = true;
    } catch {
      // The browser has no WebGL, and the terminal carries on as it is.
    }
  }

  /** xterm.js takes a cell's size from the font's, rounded, and the spacing makes up the difference. */
  #fit(): void {
    const { width, height } = this.#frame.getBoundingClientRect();
    const ratio = devicePixelRatio;
    const cell = cellWidthFor(width, height, ratio);
    const fontSize = (cell + SLACK) / ADVANCE / ratio;
    const letter = measureLetter(fontSize);
    const letterSpacing = cell - Math.floor(letter.width * ratio);
    const letterHeight = Math.ceil(letter.height * ratio);
    const cellHeight = Math.max(letterHeight, 2 * cell);
    const cellWidth = this.#hasWebgl ? cell : letter.width * ratio + letterSpacing;
    this.#terminal.options = { fontSize, letterSpacing, lineHeight: (cellHeight + SLACK) / letterHeight };
    this.#terminal.resize(Math.floor((width * ratio) / cellWidth), Math.floor((height * ratio) / cellHeight));
  }
}
