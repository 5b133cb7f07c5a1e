import { expect, test } from "vitest";
import { writeLevel } from "#gauntlet/data/level-files/commands.ts";
import { parseLevel } from "#gauntlet/data/level-files/read.ts";

const planIn = (text: string) => parseLevel(text, "a.txt").plan;

test("a bare grid is a level in the Record Shop, and short rows are filled with wall", () => {
  expect(planIn("WP.X\nW.")).toEqual({
    name: "",
    theme: "record-shop",
    lore: "",
    maxEnemies: 80,
    rows: ["WP.X", "W.WW"],
  });
});

test("case, other spellings, comments and stray blanks change nothing", () => {
  expect(planIn("\n Name :  B Side \nTHEME: The Archive // dark\n\n#@ x#  \t\n// middle\n ekw // end\n \n")).toEqual(
    planIn("name: B Side\ntheme: archive\nWP.XW\n.EKW"),
  );
});

test("every header and letter survives writing and reading", () => {
  const text =
    "name: All: of it\ntheme: club-night\nlore: Été.\nmax-enemies: 2000\n\nW.PXEKA$DGSC1234RTZMQN8LO?V=567^%BFI\n";
  expect(writeLevel(planIn(text))).toBe(text);
});

test("a name cannot carry control characters to the terminal", () => {
  expect(planIn("name: a\x1b[2Jb\nPX").name).toBe("a [2Jb");
});

test("a level may be 256 tiles square and have 16 ropes", () => {
  expect(planIn(`PX${"D.".repeat(16).padEnd(254, ".")}${"\nW".repeat(255)}`).rows.join("")).toHaveLength(256 * 256);
});

test.each([
  ["// nothing", "1:1: there is no grid"],
  ["name: a\n\nWPX\nW.&", '4:3: "&" is not a map letter'],
  ["PX\u200b", '1:3: "U+200B" is not a map letter'],
  ["P\tX", "1:2: a tab in the grid"],
  ["P.\n\n.X", "2:1: a blank line inside the grid"],
  ["\n.X", "2:1: there is no start"],
  ["PX\n// note\n.@", "3:2: a second start"],
  ["title: a\nPX", '1:1: "title" is not a key'],
  ["name: a\nname: b\nPX", "2:1: name is given twice"],
  ["PX\nname: a", "2:1: a key: value line must come before the grid"],
  ["theme: disco\nPX", '1:8: "disco" is not a theme'],
  ["max-enemies: 2001\nPX", "1:14: max-enemies must be a whole number from 0 to 2000"],
  [`PX${".".repeat(255)}`, "1:257: the grid is more than 256 tiles wide"],
  [`PX${"\nW".repeat(256)}`, "257:1: the grid is more than 256 tiles tall"],
  [`PX${"D.".repeat(17)}`, "1:35: there are more than 16 ropes"],
])("a broken level is refused at $1", (text, message) => {
  expect(() => planIn(text)).toThrow(`a.txt:${message}`);
});
