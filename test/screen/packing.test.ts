import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PACKING_VERSION } from "#screen/packing/frame-format.ts";
import { FramePacker } from "#screen/packing/packer.ts";
import { BitReader, BitWriter, numberOdds } from "#screen/packing/range-coder.ts";
import { FrameUnpacker } from "#screen/packing/unpacker.ts";
import { drawText } from "#screen/text.ts";
import { Emulator } from "#test/support/emulator.ts";
import { appearance, feed, printout } from "./appearance.ts";
import { mazeScene } from "./scene.ts";

test("numbers read back as they were written, whatever follows them", () => {
  const numbers = fc.array(fc.oneof(fc.nat(1), fc.nat(300), fc.nat(2 ** 30)), { size: "large" });
  fc.assert(
    fc.property(numbers, fc.uint8Array(), (values, rest) => {
      const [writer, writerOdds, readerOdds] = [new BitWriter(), numberOdds(1), numberOdds(1)];
      for (const value of values) writer.number(writerOdds, 0, value);
      const reader = new BitReader(Uint8Array.from([...writer.close(), ...rest]));
      expect(values.map(() => reader.number(readerOdds, 0, 0))).toEqual(values);
      expect(reader.rest()).toEqual(rest);
    }),
    { seed: 1 },
  );
});

const colour = fc.oneof(fc.constantFrom(0, 0xffffff), fc.nat(0xffffff));
const scribble = fc.record({
  place: fc.tuple(fc.integer({ min: -2, max: 30 }), fc.nat(7)),
  text: fc.constantFrom("a", "x語y", "▀▄█▀", "█▌", "   ", "two words"),
  colours: fc.tuple(colour, colour),
  style: fc.constantFrom(0, 0, 1, 2, 4, 7),
  link: fc.constantFrom("", "", "https://example.com/a", "https://example.com/é b"),
});
const step = fc.record({
  right: fc.constantFrom(0, 0, 1, -1, 3, -40),
  down: fc.constantFrom(0, 0, 1, -2, 9),
  wrongHint: fc.constantFrom({}, {}, {}, { column: 0.5 }, { area: { left: -1, top: 3, columns: 90, rows: 90 } }),
  scribbles: fc.array(scribble, { maxLength: 3 }),
  surprise: fc.constantFrom("", "", "", "", "resize", "new session"),
});

test("a terminal behind the unpacker shows each canvas as a plain printout does", () => {
  fc.assert(
    fc.property(fc.array(step, { minLength: 8, maxLength: 14 }), (steps) => {
      const size = { columns: 32, rows: 8 };
      const [emulator, reference, unpacker] = [new Emulator(size), new Emulator(size), new FrameUnpacker()];
      let [packer, column, row] = [new FramePacker(), 0, 0];
      for (const { right, down, wrongHint, scribbles, surprise } of steps) {
        if (surprise === "new session") packer = new FramePacker();
        if (surprise === "resize") size.columns++;
        for (const each of [emulator, reference]) each.resize(size);
        [column, row] = [column + right, row + down];
        const canvas = mazeScene(size, column, row);
        canvas.camera = { ...canvas.camera, ...wrongHint };
        for (const { place, text, colours, style, link } of scribbles)
          drawText(canvas, ...place, text, ...colours, style | (link ? canvas.link(link) : 0));
        const before = Buffer.from("\x1b[?7l");
        const packed = packer.encode(canvas, "\x1b[5n");
        const unpacked = Buffer.concat(unpacker.unpack(Buffer.concat([before, packed])));
        feed(emulator, unpacked);
        expect(appearance(emulator, canvas)).toEqual(appearance(printout(canvas, reference), canvas));
        expect(`${unpacked}`.endsWith("\x1b[5n")).toBe(packed.length > 0);
        expect(packer.encode(canvas)).toHaveLength(0);
      }
    }),
    { seed: 2, numRuns: 20 },
  );
});

test("a fixed film packs to the bytes that pages of this version read", () => {
  const packer = new FramePacker();
  const frames = Array.from({ length: 20 }, (_, frame) => {
    const canvas = mazeScene({ columns: 80, rows: 24 }, frame, frame >> 2);
    drawText(canvas, 30, frame % 7, "▀█▄ link", 0xff4080 + frame, 0x101018, canvas.link("https://example.com"));
    return packer.encode(canvas);
  });
  const bytes = Buffer.concat(frames);
  const hash = createHash("sha1").update(bytes).digest("hex").slice(0, 8);
  // If this changes, raise the version.
  expect([PACKING_VERSION, bytes.length, hash]).toEqual([1, 934, "0f2207fd"]);
});
