import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Program } from "#arcade/session.ts";
import { PAGE_TERM } from "#arcade/terminal/terminal.ts";
import { type Direction, STEPS } from "#engine/direction.ts";
import { fireNation } from "#fire-nation/cabinet.ts";
import { gauntlet } from "#gauntlet/cabinet.ts";
import { bagNamed, shippedCatalogue } from "#gauntlet/data/catalogue.ts";
import { gauntletProgram } from "#gauntlet/program.ts";
import { Match } from "#gauntlet/screens/match.ts";
import { playSeat } from "#gauntlet/screens/play/play.ts";
import { gridBattle } from "#grid-battle/cabinet.ts";
import { MENU_PAD, PAD_OSC, padReport } from "#input/pad.ts";
import { KEYBOARD_FLAGS } from "#page/controls/key-reports.ts";
import { KeySender } from "#page/controls/key-sender.ts";
import { ThumbStick } from "#page/controls/thumb-stick.ts";
import { wordsFor } from "#synergy-quest/controls/pad.ts";
import { newQuest } from "#synergy-quest/rules/quest.ts";
import { playScreen } from "#synergy-quest/screens/play.ts";
import { tapOn } from "#test/support/keystrokes.ts";
import { scratchFile } from "#test/support/scratch.ts";
import { TestPlayer } from "#test/support/test-player.ts";
import { planOf } from "../games/gauntlet/support/play.ts";

const KEY_NAMES = /WASD|[Aa]rrows|Space|\bTab\b|any key|P pause|[Mm]ouse|[Pp]ress [A-Z]\b/;

/** A player with only the page's sticks and buttons. */
async function withThumbs(program: Program, term = PAGE_TERM) {
  const player = new TestPlayer(program, { terminal: { term, framesPerSecond: 10 } });
  const keys = new KeySender((text) => player.session.receive(Buffer.from(text)));
  const pads = () => player.writes.flatMap((text) => (text.startsWith(`\x1b]${PAD_OSC};`) ? text.slice(7, -2) : []));
  const pad = () => JSON.parse(pads().at(-1));
  await player.type(KEYBOARD_FLAGS + padReport(true));
  return Object.assign(player, {
    pads,
    pad,
    async tap(label: string) {
      keys.strike([...pad().left.buttons, ...pad().right.buttons].find((button) => button.label === label).key);
      await player.wait(200);
    },
    /** Both at once. */
    async push(left: Direction, right: Direction, ms: number) {
      const sticks = [pad().left, pad().right].map(({ stick }) => new ThumbStick(stick, keys));
      sticks[0].push(STEPS[left]);
      sticks[1].push(STEPS[right]);
      await player.wait(ms);
      const screen = await player.screen();
      for (const stick of sticks) stick.release();
      return screen;
    },
  });
}

test("the Gauntlet offers sticks only in play, and names keys only to a player who has them", async () => {
  const player = await withThumbs(gauntlet.play);
  expect(await player.sees("Left thumb")).not.toMatch(KEY_NAMES);
  await player.tap("Enter");
  expect(await player.sees("Left thumb moves")).not.toMatch(KEY_NAMES);
  expect(await player.push("sw", "ne", 300)).toMatch(/MOVE SW +AIM NE/);
  await player.tap("Pause");
  expect(player.pads().map((json) => JSON.parse(json).left.stick?.label)).toEqual([undefined, "Move", undefined]);
  await player.type(padReport(false));
  await player.sees(/WASD +move/);
});

test("after a trainwreck a gamepad can press the buttons that have only letters", async () => {
  const level = scratchFile("level.txt", "WWWWWW\nWPSSSW\nWSSSXW\nWWWWWW");
  const player = await withThumbs(gauntletProgram({ level }));
  await player.sees("restarts");
  await player.wait(1000);
  await player.tap("restarts");
  expect(await player.screen()).not.toContain("restarts");
  expect(player.pad().left.stick.label).toBe("Move");
});

test("a night's stairs and its dawn take taps, and have a menu's pad", async () => {
  let match: Match;
  const player = await withThumbs(async (session) => {
    const night = { catalogue: shippedCatalogue(), bag: bagNamed(["jazz-1"]) };
    const levels = Array(12).fill(planOf("WP.XW"));
    match = new Match(session.loop, { levels, firstLevel: 1, seed: "taps", classes: ["selector"], night });
    await playSeat(session, match, { players: [0], table: null, keepsNotebook: false });
  });
  async function tapInMenu(words: string, ...taps: string[]) {
    await player.sees(words, 5000);
    await player.wait(1000);
    expect(player.pad().right).toEqual(MENU_PAD.right);
    expect(player.pad().left.stick).toBeUndefined();
    return tapOn(player, ...taps);
  }
  await player.sees("HYPE");
  await player.push("e", "e", 1000);
  await tapInMenu("WHICH STAIRS", "rough going", "rough going");
  await tapInMenu("KEEP ONE RECORD", "none");
  await player.sees("HYPE");
  expect(player.pad().left.stick.label).toBe("Move");
  match.simulation.state.players[0].vibe = 1;
  expect(await tapInMenu("TRAINWRECK on floor 2", "copy")).not.toMatch(/Shift|terminal/);
  await player.tap("Esc");
  await player.sees("TRAINWRECK on floor 2");
  expect(player.pad().left.buttons.map(({ label }) => label)).toEqual(["again", "copy", "title", "quit"]);
});

test("no other terminal is sent a pad", async () => {
  const player = await withThumbs(gauntlet.play, "xterm-256color");
  await player.sees("CONTROLS");
  expect(player.pads()).toEqual([]);
});

test("in Grid Battle a flick of each thumb queues a move and a shot", async () => {
  const player = await withThumbs(gridBattle.play);
  await player.sees("Play the computer");
  await player.tap("Enter");
  expect(await player.sees("Flick: left thumb")).not.toMatch(KEY_NAMES);
  expect(await player.push("e", "w", 1000)).toMatch(/ > +\*< +· /);
  await player.tap("Undo");
  await player.sees(/ > +· +· /);
});

test("in Fire Nation the right thumb sprays, and the field is left to the finger", async () => {
  const player = await withThumbs(fireNation.play);
  await player.sees("Editor mode");
  await player.tap("Enter");
  expect(await player.sees("Touch a fire")).not.toMatch(KEY_NAMES);
  expect(player.pad().pointerRows).toEqual([1, 23]);
  await player.wait(2500);
  expect(await player.push("n", "n", 1000)).toMatch(/TANK\D+\d\d\b/);
  await player.tap("Refill");
  await player.sees(/TANK\D+100/, 2000);
});

test("in Synergy Quest the hero walks one way and cuts another", async () => {
  const quest = newQuest();
  const startX = quest.hero.x;
  const player = await withThumbs(async (session) => void (await session.show(playScreen(session, quest))));
  expect(await player.sees("press Hack")).not.toMatch(KEY_NAMES);
  await player.push("e", "n", 100);
  expect(quest.hero.x).toBeGreaterThan(startX);
  expect(quest.hero.cutAim).toEqual({ x: expect.closeTo(0), y: expect.closeTo(-1) });
  await player.tap("Items");
  expect(player.pad()).toEqual(MENU_PAD);
});

test("no line of Synergy Quest's story names a key to a player who has none", () => {
  const folder = "src/games/synergy-quest/content/";
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".ts"));
  const lines = files.flatMap((name) => readFileSync(folder + name, "utf8").match(/"[^"\n]+"/g) ?? []);
  const naming = lines.filter((line) => KEY_NAMES.test(line));
  expect(naming.length).toBeGreaterThan(4);
  expect(naming.map((line) => wordsFor({ hasPad: true }, line)).filter((line) => KEY_NAMES.test(line))).toEqual([]);
});
