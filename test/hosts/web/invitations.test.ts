import { encode } from "uqr";
import { expect, test } from "vitest";
import { CATALOGUE } from "#cli/catalogue.ts";
import type { Emulator } from "#test/support/emulator.ts";
import { webArcade } from "./support.ts";

const LINK = /https:\/\/arcade\.test\/j\/(\w{5}-\w{5})/;
const WAYS: Record<string, [string, string][]> = {
  "a party": [
    ["Play alone", "o"],
    ["taste is", "\r"],
  ],
  "a duel": [
    ["Play alone", "b"],
    ["BACK ROOM", "1"],
    ["Play the computer", "s"],
    ["> Invite", "\r"],
    ["name", "\r"],
  ],
};

/** A row for each half of a cell: `#` is black, a space is white, and `?` is anything else. */
function pixelsOf(emulator: Emulator) {
  // In 24-bit colour, and in the 256 that a link which seems slow gets.
  const marks = { 0: "#", 16777215: " ", 16: "#", 231: " " };
  const { cols, rows } = emulator.terminal;
  return Array.from({ length: 2 * rows }, (_, y) =>
    Array.from({ length: cols }, (_, column) => {
      const { glyph, foreground, background } = emulator.cell(column, y >> 1);
      return marks[["█", y % 2 ? "▄" : "▀"].includes(glyph) ? foreground : background] ?? "?";
    }).join(""),
  );
}

function showsQrCode(emulator: Emulator, url: string) {
  const wanted = encode(url, { ecc: "L", border: 2 }).data.map((row) => row.map((dark) => (dark ? "#" : " ")).join(""));
  const pixels = pixelsOf(emulator);
  const top = pixels.findIndex((row) => row.includes(wanted[2])) - 2;
  const left = pixels[top + 2]?.indexOf(wanted[2]);
  return top >= 0 && wanted.every((row, y) => pixels[top + y]?.startsWith(row, left));
}

test.for([
  ["a party", 80, 24, true],
  ["a party", 47, 38, true],
  ["a party", 47, 24, false],
  ["a duel", 47, 38, true],
  ["a duel", 147, 37, true],
  ["a duel", 80, 24, false],
] as const)("%s at %i×%i invites by link and by ssh, and by QR code: %s", async ([way, columns, rows, hasRoom]) => {
  const arcade = await webArcade({
    catalogue: CATALOGUE,
    publicUrl: "https://arcade.test",
    limits: { maxLatePercent: 100 },
  });
  const host = await arcade.browser().enter({ size: { columns, rows } });
  for (const [words, key] of WAYS[way]) {
    await host.sees(words);
    host.tap(key);
  }
  const [url = "", code] = LINK.exec(await host.sees(LINK)) ?? [];
  await host.sees(`ssh -p ${arcade.port} ${code}@arcade.test`);
  await host.sees(() => showsQrCode(host.emulator, url) === hasRoom);
  expect(host.output).toContain(`;${url}\x1b\\`);
  await (await arcade.browser().enter({ invitation: code })).sees(way === "a duel" ? "name" : "taste is");
});
