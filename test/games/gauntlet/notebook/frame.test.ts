import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SCENES_BY_THEME } from "#gauntlet/content/night/records.ts";
import { unsavedReveals } from "#gauntlet/data/notebook/reveal.ts";
import { frame } from "#gauntlet/frame/frame.ts";
import { Canvas } from "#screen/canvas.ts";
import { canvasToText } from "#screen/print.ts";
import { scratchFolder } from "#test/support/scratch.ts";

test("the record stays under the map for 8 s of the next level, and the lore gets its turn too", () => {
  const [level, script] = ["level.txt", "script.txt"].map((name) => join(scratchFolder(), name));
  writeFileSync(level, "lore: Mind the step.\nWWWW\nWPXW\nWWWW\n");
  writeFileSync(script, "0 e -\n30 - -\n");
  const footerAt = (ticks: number) => {
    const canvas = new Canvas({ columns: 140, rows: 24 }, { depth: "none", ascii: false });
    frame({ ticks, level, script }, canvas);
    return canvasToText(canvas).split("\n").slice(-2).join("\n");
  };
  expect(footerAt(300)).toMatch(/TUNE IDENTIFIED: .+ — .+ \(.+, \d{4}\)\n.*Tune identified\./);
  expect(footerAt(740)).toMatch(/TUNE IDENTIFIED.*\n.*Mind the step/);
  expect(footerAt(780).trim()).toBe("Mind the step.");
});

test.each([
  ["a", "Atlantic: Founded in 1947"],
  ["f", "not fact-checked."],
])("in the night of seed %s, the sleeve on offer says %j", (seed, words) => {
  const canvas = new Canvas({ columns: 120, rows: 36 }, { depth: "none", ascii: false });
  frame({ ticks: 1, seed, flags: { mode: "all-nighter" } }, canvas);
  expect(canvasToText(canvas)).toContain(words);
});

test("a seed names Arcade's records from each theme's own scenes, and reggae is none of them", () => {
  const genresOf = (theme) => {
    const reveal = unsavedReveals("7", false);
    return Array.from({ length: 40 }, () => reveal({ plan: { theme } }, false).tune.genre);
  };
  expect(genresOf("record-fair").slice(0, 6)).toMatchInlineSnapshot(`
    [
      "hip hop",
      "hip hop",
      "jazz",
      "jazz",
      "hip hop",
      "jazz",
    ]
  `);
  expect(new Set(genresOf("record-fair"))).toEqual(new Set(["hip hop", "jazz"]));
  expect(SCENES_BY_THEME["record-fair"]).toEqual(["hip hop", "jazz", "reggae"]);
});
