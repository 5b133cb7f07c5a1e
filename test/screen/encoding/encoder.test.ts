import { expect, test } from "vitest";
import { Canvas } from "#screen/canvas.ts";
import { capabilitiesOf } from "#screen/encoding/capabilities.ts";
import { Encoder } from "#screen/encoding/encoder.ts";
import { drawText } from "#screen/text.ts";
import { mazeScene, TERMINALS, TRUE_COLOUR } from "../scene.ts";

const PLAIN_LOOK = { depth: "none", ascii: false };
const decode = (bytes) => new TextDecoder().decode(bytes);

function lineOf(text, mode = PLAIN_LOOK, columns = 20) {
  const canvas = new Canvas({ columns, rows: 1 }, mode);
  drawText(canvas, 0, 0, text, 0xffffff);
  return canvas;
}

test("only a change is sent, inside a synchronised update where there is one", () => {
  const encoder = new Encoder(TERMINALS.kitty);
  encoder.encode(lineOf("score 10"));
  expect(decode(encoder.encode(lineOf("score 20")))).toBe("\x1b[?2026h\b\b2\x1b[?2026l");
  expect(encoder.encode(lineOf("score 20"))).toHaveLength(0);
});

test("a sprite's step is the same bytes wherever it stands, whatever moves in the rows beside it", () => {
  const encoder = new Encoder(TERMINALS.xterm);
  const [, step] = [0, 1].map((right) => {
    const canvas = new Canvas({ columns: 80, rows: 8 }, { depth: "256", ascii: false });
    for (const [column, row] of [
      [3, 1],
      [40, 2],
      [70, 3],
    ]) {
      drawText(canvas, column + right, row, "oo", 0xffffff, 0xff0000);
      drawText(canvas, column + right, row + 1, "/\\", 0x00ff00);
    }
    encoder.forgetCursor();
    return decode(encoder.encode(canvas));
  });
  const [, , second, third] = step.split(/\x1b\[\d+;\d+H/);
  expect(second).toBe(third);
  expect(third).toMatch(/\/\\.*o$/s);
});

test("a vertical tab goes only to a terminal that is known to take it", () => {
  const sentTo = (capabilities) => {
    const canvas = new Canvas({ columns: 20, rows: 4 }, PLAIN_LOOK);
    const encoder = new Encoder(capabilities);
    encoder.encode(canvas);
    encoder.forgetCursor();
    for (const row of [1, 2]) drawText(canvas, 5, row, "p", 0xffffff);
    return decode(encoder.encode(canvas));
  };
  expect(sentTo(TERMINALS.tmux)).toBe("\x1b[2;6Hp\b\vp");
  expect(sentTo(TERMINALS.unknown)).toBe("\x1b[2;6Hp\b\x1bDp");
});

test("wiping a block also wipes the blank after it, into which xterm may have spilt its edge", () => {
  const encoder = new Encoder();
  encoder.encode(lineOf("▄▄", TRUE_COLOUR));
  expect(decode(encoder.encode(lineOf("", TRUE_COLOUR)))).toBe("\x1b[H   ");
});

test("a new size, a new look and invalidate each repaint", () => {
  const encoder = new Encoder();
  encoder.encode(lineOf("vibe"));
  expect(decode(encoder.encode(lineOf("vibe", PLAIN_LOOK, 21)))).toContain("vibe");
  expect(decode(encoder.encode(lineOf("vibe", TRUE_COLOUR, 21)))).toContain("vibe");
  encoder.invalidate();
  expect(decode(encoder.encode(lineOf("vibe", TRUE_COLOUR, 21)))).toContain("vibe");
});

test("a frame's bytes outlast the next frame", () => {
  const encoder = new Encoder();
  const first = encoder.encode(lineOf("first"));
  encoder.encode(lineOf("SECOND ONE"));
  expect(decode(first)).toContain("first");
});

test("a terminal that has said nothing gets only moves and colours", () => {
  const encoder = new Encoder(capabilitiesOf({ term: "xterm-256color" }));
  const sent = [0, 1, 2].map((step) => decode(encoder.encode(mazeScene({ columns: 80, rows: 24 }, step, step))));
  expect(sent.join("").replace(/\x1b(\[[\d;]*[A-DHm]|[DEM])/g, "")).not.toContain("\x1b");
});

test("a link is sent once the terminal takes links, and its address cannot end the sequence", () => {
  const canvas = lineOf("");
  drawText(canvas, 0, 0, "tune", 0xffffff, -1, canvas.link("https://example.com/é\x1b\\\x07"));
  const encoder = new Encoder();
  expect(decode(encoder.encode(canvas))).not.toContain("example");
  encoder.capabilities = TERMINALS.tmux;
  expect(decode(encoder.encode(canvas))).toContain(
    "\x1b]8;;https://example.com/%c3%a9%1b\\%07\x1b\\tune\x1b]8;;\x1b\\",
  );
});

test("a canvas of no cells, or of more than 65,535, is encoded", () => {
  expect(decode(new Encoder().encode(new Canvas({ columns: 0, rows: 0 }, PLAIN_LOOK)))).toBe("\x1b[m");
  const huge = new Canvas({ columns: 400, rows: 200 }, PLAIN_LOOK);
  const encoder = new Encoder();
  encoder.encode(huge);
  drawText(huge, 399, 199, "x", 0xffffff);
  expect(decode(encoder.encode(huge))).toBe("\x1b[200;400Hx");
});

test("bytes a frame while scrolling a maze beside a panel", () => {
  const bytesAFrame = (capabilities, right, down) => {
    const encoder = new Encoder(capabilities);
    const frames = Array.from({ length: 11 }, (_, step) =>
      mazeScene({ columns: 80, rows: 24 }, step * right, step * down),
    );
    return Math.round(
      frames
        .map((frame) => encoder.encode(frame).length)
        .slice(1)
        .reduce((sum, bytes) => sum + bytes) / 10,
    );
  };
  const table = Object.entries(TERMINALS).map(
    ([name, capabilities]) =>
      `${name}: east ${bytesAFrame(capabilities, 2, 0)}, south ${bytesAFrame(capabilities, 0, 1)}, north-west ${bytesAFrame(capabilities, -2, -1)}`,
  );
  expect(table).toMatchInlineSnapshot(`
    [
      "xterm: east 156, south 208, north-west 350",
      "kitty: east 475, south 540, north-west 1027",
      "tmux: east 459, south 524, north-west 1011",
      "unknown: east 3083, south 2679, north-west 2836",
    ]
  `);
});

test("a row with a wide character is never cut by a shift, since terminals mend the halves differently", () => {
  const encoder = new Encoder(TERMINALS.xterm);
  const [, second] = [0, 1].map((step) => {
    const canvas = mazeScene({ columns: 80, rows: 24 }, step, step);
    for (let row = 0; row < canvas.rows; row++) drawText(canvas, 59, row, "音", 0xffffff);
    return decode(encoder.encode(canvas));
  });
  expect(second).toContain("\x1b[S");
  expect(second).not.toMatch(/\x1b\[[\d;]*('[~}]|[P@s])/);
});
