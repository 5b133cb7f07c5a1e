import { expect, test } from "vitest";
import { nightOptionsFor } from "#gauntlet/data/catalogue.ts";
import { checkLevels, showLevel, writeLevel } from "#gauntlet/data/level-files/commands.ts";
import { chooseLevels } from "#gauntlet/data/level-files/load.ts";
import { newGame } from "#gauntlet/rules/game.ts";
import { run } from "#test/support/command.ts";
import { scratchFile } from "#test/support/scratch.ts";

test("the levels, the treasure rooms and mazes 13 to 500 pass the check", () => {
  const verdicts = checkLevels([]);
  expect(verdicts.filter((verdict) => !verdict.passed)).toEqual([]);
  expect(verdicts).toHaveLength(12 + 4 + 1);
  expect(verdicts.at(-1)?.message).toBe("mazes 13 to 500: ok");
}, 60_000);

test.skipIf(process.platform === "win32")("a control code in a file's name is shown as text", () => {
  const files = ["PX", "%"].map((map) => scratchFile("a\x1b]0;x\x07.txt", map));
  const { stdout, stderr } = run(["levels", "check", ...files]);
  expect([stdout, stderr]).toEqual([
    expect.stringContaining("a?]0;x?.txt: ok"),
    expect.stringContaining("a?]0;x?.txt:1:1"),
  ]);
});

test("`levels show` prints the floor that a night deals, as a level file", () => {
  const show = (...flags: string[]) => run(["levels", "show", "5", "--mode", "all-nighter", ...flags]).stdout;
  const [shown, daily] = [show("--seed", "wax"), show("--daily")];
  expect(checkLevels([scratchFile("a.txt", shown), scratchFile("b.txt", daily)])).toMatchObject([
    { passed: true },
    { passed: true },
  ]);
  expect(daily).not.toBe(shown);
  const { level } = newGame({ ...chooseLevels("5"), seed: "wax", classes: ["digger"], night: nightOptionsFor("wax") });
  expect(shown).toBe(writeLevel(level.plan));
  expect(shown).not.toBe(showLevel("5"));
});
