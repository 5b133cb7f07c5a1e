import fc from "fast-check";
import { expect, test } from "vitest";
import { Canvas, SPACE } from "#screen/canvas.ts";
import { capabilitiesOf } from "#screen/encoding/capabilities.ts";
import { Encoder } from "#screen/encoding/encoder.ts";
import { canvasToText } from "#screen/print.ts";
import { drawText } from "#screen/text.ts";
import { Emulator } from "#test/support/emulator.ts";
import { appearance, feed, printout } from "../appearance.ts";
import { noise, TRUE_COLOUR } from "../scene.ts";
import { addMargins } from "./margins.ts";

const COLOURS = [0x000000, 0x181228, 0xff4080, 0x50e070, 0xffffff, 0x6b4423];
const GLYPHS = Array.from("    ##a▀▄█▒é", (glyph) => glyph.charCodeAt(0));
const small = (limit: number) => fc.integer({ min: -limit, max: limit });

const scribble = fc.record({
  column: fc.integer({ min: -2, max: 40 }),
  row: fc.nat(9),
  text: fc.constantFrom("a", "音楽", "x語y", "▀▄▀", "█▌", "=".repeat(14), " ".repeat(25), "two words"),
  foreground: fc.constantFrom(...COLOURS),
  background: fc.constantFrom(-1, ...COLOURS),
  style: fc.constantFrom(0, 0, 0, 1, 2, 4, 7),
  link: fc.constantFrom("", "", "", "https://example.com/a", "https://example.com/b"),
});

const film = fc.record({
  size: fc.record({
    columns: fc.oneof(fc.integer({ min: 1, max: 44 }), fc.integer({ min: 30, max: 44 })),
    rows: fc.integer({ min: 1, max: 10 }),
  }),
  mode: fc.record({
    depth: fc.constantFrom("24-bit", "256", "16", "none"),
    ascii: fc.constantFrom(false, false, false, true),
  }),
  capabilities: fc.record(
    Object.fromEntries(Object.keys(capabilitiesOf({})).map((name) => [name, fc.constantFrom(true, true, false)])),
  ),
  sides: fc.array(fc.constantFrom(0, 0, 1, 3), { minLength: 4, maxLength: 4 }),
  grain: fc.nat(3),
  hasSign: fc.boolean(),
  frames: fc.array(
    fc.record({
      right: fc.oneof(small(2), small(2), small(24)),
      down: fc.oneof(fc.constant(0), small(1), small(9)),
      hintError: fc.constantFrom(0, 0, 0, 0, 0, 1),
      scribbles: fc.array(scribble, { maxLength: 4 }),
    }),
    { minLength: 3, maxLength: 8 },
  ),
});

function* canvasesOf({ size, mode, sides: [left, top, right, bottom], grain, hasSign, frames }) {
  const area = { left, top, columns: size.columns - left - right, rows: size.rows - top - bottom };
  const camera = { column: 0, row: 0 };
  for (const frame of frames) {
    camera.column += frame.right;
    camera.row += frame.down;
    const canvas = new Canvas(size, mode);
    for (let row = 0; row < size.rows; row++) {
      for (let column = 0; column < size.columns; column++) {
        const isWorld = column >= left && column < left + area.columns && row >= top && row < top + area.rows;
        const value = isWorld ? noise((camera.column + column) >> grain, camera.row + row) : noise(column, row);
        canvas.put(column, row, GLYPHS[value % 12] ?? SPACE, COLOURS[value % 5], COLOURS[(value >> 4) % 6]);
      }
    }
    if (hasSign) drawText(canvas, -40 - camera.column, 2 - camera.row, "音楽 ".repeat(24), 0xffffff, 0x000000);
    for (const { column, row, text, foreground, background, style, link } of frame.scribbles) {
      drawText(canvas, column, row, text, foreground, background, style | (link ? canvas.link(link) : 0));
    }
    canvas.camera = { area, column: camera.column + frame.hintError, row: camera.row };
    yield canvas;
  }
}

test("two canvases differ in just the cells that were changed, in any one way", () => {
  const layer = fc.constantFrom("glyphs", "foregrounds", "backgrounds", "styles");
  const changes = fc.uniqueArray(fc.record({ cell: fc.nat(20), layer, bit: fc.nat(23) }), {
    selector: ({ cell }) => cell,
  });
  fc.assert(
    fc.property(fc.nat(21), changes, (columns, allChanges) => {
      const [before, after] = [0, 1].map(() => new Canvas({ columns, rows: 1 }, TRUE_COLOUR));
      const made = allChanges.filter(({ cell }) => cell < columns).sort((first, second) => first.cell - second.cell);
      for (const { cell, layer, bit } of made) after[layer][cell] ^= 1 << (layer === "styles" ? bit % 10 : bit);
      const list = new Int32Array(columns);
      expect([...list.subarray(0, after.listDifferences(before, list))]).toEqual(made.map(({ cell }) => cell));
    }),
    { seed: 1200, numRuns: 300 },
  );
});

test("every shortcut leaves the screen that a plain printout does", () => {
  const used = new Set<string>();
  fc.assert(
    fc.property(film, (script) => {
      const emulator = new Emulator(script.size);
      const reference = new Emulator(script.size);
      addMargins(emulator);
      feed(emulator, `\x1b[1;41m${"音!".repeat(script.size.columns > 2 ? 40 : 0)}\x1b[?7l`);
      const encoder = new Encoder({ ...script.capabilities, takesLinks: true });
      for (const canvas of canvasesOf(script)) {
        const bytes = encoder.encode(canvas);
        feed(emulator, bytes);
        const text = new TextDecoder().decode(bytes);
        for (const [, code] of text.matchAll(/\x1b\[[\d;]*('?[@-~])/g)) used.add(code);
        if (canvas.mode.ascii) expect(text).toMatch(/^[\0-~]*$/);
        if (canvas.mode.depth === "none") {
          feed(reference, "\x1b[?7l");
          feed(reference, new Encoder({ ...capabilitiesOf({}), takesLinks: true }).encode(canvas));
          expect(emulator.text()).toBe(canvasToText(canvas));
        } else printout(canvas, reference);
        expect(appearance(emulator, canvas)).toEqual(appearance(reference, canvas));
        expect(encoder.encode(canvas)).toHaveLength(0);
      }
    }),
    { seed: 1200, numRuns: 250 },
  );
  expect([...used]).toEqual(expect.arrayContaining(["S", "T", "P", "@", "'~", "'}", "r", "s", "b", "X", "K"]));
}, 60_000);
