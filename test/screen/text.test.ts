import fc from "fast-check";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { Canvas } from "#screen/canvas.ts";
import { cleanText } from "#screen/characters.ts";
import { canvasToText } from "#screen/print.ts";
import { drawCentred, drawRightAligned, drawText, textWidth, truncate, wrap, wrapEvenly } from "#screen/text.ts";
import { Emulator } from "../support/emulator.ts";
import { TRUE_COLOUR } from "./scene.ts";

test.each([
  ["Bjo\u0308rk", "Björk"],
  ["a\x1b[2J\x07\x9bb", "a[2Jb"],
  ["left\u202eright", "leftright"],
  ["one\ttwo\nthree", "one two three"],
  ["\u2764\ufe0f", "\u2764"],
  ["👩🏽‍🎤 DJ", "? DJ"],
  ["坂本 Кино 서울", "坂本 Кино 서울"],
  ["\ud800", "?"],
])("%j is cleaned to %j", (text, clean) => {
  expect(cleanText(text)).toBe(clean);
});

test("string-width and the emulator agree on the width of every character that is let through", () => {
  const { unicodeService } = new Emulator({ columns: 2, rows: 1 }).terminal._core;
  const disputed = [];
  for (let code = 0; code < 0x10000; code++) {
    const clean = cleanText(String.fromCharCode(code));
    const width = textWidth(clean);
    if (stringWidth(clean) !== width || unicodeService.getStringCellWidth(clean) !== width)
      disputed.push(code.toString(16));
  }
  expect(disputed).toEqual([]);
}, 30_000);

test("text is centred, aligned and cut by its width in cells", () => {
  const canvas = new Canvas({ columns: 10, rows: 3 }, TRUE_COLOUR);
  drawCentred(canvas, canvas, 0, "音楽", 0xffffff);
  drawRightAligned(canvas, 10, 1, "音a", 0xffffff);
  drawCentred(canvas, canvas, 2, "a rather long title", 0xffffff);
  expect(canvasToText(canvas)).toBe("   音楽\n       音a\na rather …");
});

test("half of a wide character, covered or off the edge, shows as a space", () => {
  const canvas = new Canvas({ columns: 6, rows: 1 }, TRUE_COLOUR);
  expect(drawText(canvas, -1, 0, "一二三四", 0xffffff)).toBe(8);
  drawText(canvas, 2, 0, "|", 0xffffff);
  expect(canvasToText(canvas)).toBe("  |三");
});

test("even wrapping leaves no word alone on the last line, and breaks none that fits", () => {
  expect(wrapEvenly("dig in the crates at dawn", 20)).toEqual(["dig in the", "crates at dawn"]);
  expect(wrapEvenly("turntablism is", 12)).toEqual(["turntablism", "is"]);
});

test("wrapping breaks at spaces and newlines, and inside a word only when it must", () => {
  expect(wrap("dig the crates\n\nturntablism", 7)).toEqual(["dig the", "crates", "", "turntab", "lism"]);
});

test("no text overflows the room that it is given", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.oneof(fc.constantFrom(" ", "音", "a"), fc.string({ unit: "binary", maxLength: 1 })) }),
      fc.nat(8),
      (text, columns) => {
        for (const line of [truncate(text, columns), ...wrap(text, columns)])
          expect(stringWidth(line)).toBeLessThanOrEqual(columns);
      },
    ),
    { seed: 33 },
  );
});
