import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Pty } from "#test/support/pty.ts";
import { scratchFolder } from "#test/support/scratch.ts";

test("on a real pty a player takes a lanyard, opens the rope and fills the booth", async () => {
  const level = join(scratchFolder(), "corridor.txt");
  writeFileSync(level, "WWWWWW\nWPKDXW\nWWWWWW\n");
  const pty = Pty.game(["--mute", "--level", level]);
  await pty.sees("LANYARDS 0");
  pty.type("\x1b[?15u\x1b[100u");
  await pty.sees("Trainspotting...");
  expect(await pty.sees("TUNE IDENTIFIED")).toContain("LANYARDS 0");
});

test("a night's set list is left on the terminal after quitting, in ASCII if that is all it has", async () => {
  const level = join(scratchFolder(), "mob.txt");
  writeFileSync(level, `${"2".repeat(9)}\n`.repeat(3).concat("2222P222X\n", `${"2".repeat(9)}\n`.repeat(3)));
  const night = ["--mode", "all-nighter", "--pitch", "8", "--bag", "jazz-1", "--seed", "café"];
  const pty = Pty.game(["--mute", "--ascii", "--level", level, ...night]);
  await pty.sees("WHAT HURT");
  pty.type("\x03");
  await pty.exited;
  expect(pty.emulator.text()).toMatch(
    /^Vinyl Gauntlet All-Nighter, Pitch \+8.*West End Blues.*--pitch 8 --seed 'cafe'/s,
  );
});

test.each([
  { TERM: "", LANG: "" },
  { TERM: "dumb", LANG: "C" },
  { TERM: "xterm-ghostty", LANG: "en_GB.UTF-8" },
  { TERM: "tmux-256color", LANG: "en_GB.ISO-8859-1" },
])("it plays with TERM=$TERM and LANG=$LANG", async (env) => {
  const pty = Pty.game(["--mute", "--level", "1"], { env: { ...env } });
  await pty.sees("AIRHORNS 1");
  pty.type(" ");
  await pty.sees("AIRHORNS 0");
  expect(/[^\0-\x7f]/.test(pty.output)).toBe(env.LANG.endsWith("UTF-8"));
});
