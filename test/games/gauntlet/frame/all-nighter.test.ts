import { expect, test } from "vitest";
import { startGame } from "#api/game.ts";
import { dailyTable } from "#gauntlet/data/ranking.ts";
import { frame } from "#gauntlet/frame/frame.ts";
import { Canvas } from "#screen/canvas.ts";
import { scratchFile } from "#test/support/scratch.ts";

function report(script: string | undefined, ticks: number, flags = {}, request = {}) {
  const canvas = new Canvas({ columns: 80, rows: 24 }, { depth: "none", ascii: true });
  const path = script === undefined ? undefined : scratchFile("run.txt", script);
  return frame({ script: path, ticks, seed: "7", flags: { mode: "all-nighter", ...flags }, ...request }, canvas);
}

test("a night opens on three offers, and a script's button answers once, on its line's tick", () => {
  const open = report("5 - - pick2", 5);
  expect(open).toMatchObject({ mode: "all-nighter", state: "choosing", tick: 5, stairs: [], extras: [] });
  expect(open.offers).toHaveLength(3);
  const level = scratchFile("a.txt", "WPXW");
  const kept = report("5 e - pick2", 400, {}, { level });
  expect(kept.players[0]).toMatchObject({
    bag: [open.offers[1]],
    ranks: { [open.offers[1].genre]: 1 },
    blends: [],
    hype: 1,
  });
  expect([kept.state, kept.offers.length]).toEqual(["choosing", 3]);
  expect(report("0 - - pass\n0 e -", 1)).toMatchObject({ state: "playing", offers: [], players: [{ bag: [] }] });
});

test("--bag starts with those records, in that order, and no pick", () => {
  expect(report("", 0, { bag: "house-1, techno-9" })).toMatchObject({
    state: "playing",
    players: [{ bag: [{ id: "house-1" }, { id: "techno-9", year: 1987 }], blends: ["Chicago to Detroit"] }],
  });
});

test.each([
  ["", { bag: "techno-0" }, /there is no record .techno-0./],
  ["", { bag: "techno-9,techno-9" }, /in the bag twice/],
  ["", { bag: "a,b,c,d,e,f,g" }, /6 records at most/],
  ["", { bag: "techno-9", mode: "arcade" }, /--bag needs --mode all-nighter/],
  ["", { pitch: 1, mode: "arcade" }, /--pitch needs --mode all-nighter/],
  ["", { daily: true }, /--daily cannot be used with --seed/],
  ["0 - - pick5", {}, /pick1 to pick4 or pass/],
  ["0 - - pick1", { mode: "arcade" }, /add --mode all-nighter/],
])("the script %j with %j is refused", (script, flags, cause) => {
  expect(() => report(script, 1, flags)).toThrow(cause);
});

test("the autopilot picks for itself, on a keyboard too, and the announcer has an opinion", () => {
  const { state, players, said } = report(undefined, 130, { keyboard: "no-releases" });
  expect([state, players[0].bag.length]).toEqual(["playing", 1]);
  expect(said).toEqual(["We are open all night. Choose... a record.", expect.stringContaining("...")]);
});

test("startGame has the same mode, buttons and bag", () => {
  const game = startGame({ mode: "all-nighter", seed: "7" });
  expect(game.hold({ pick2: true }).hold({}).step(6).facts()).toEqual(report("0 - - pick2", 6));
  expect(startGame({ mode: "all-nighter", bag: ["techno-9"] }).facts().players[0].ranks).toEqual({ techno: 1 });
  expect(() => startGame({ bag: ["techno-9"] })).toThrow('a bag needs mode: "all-nighter"');
});

test("--pitch and --daily reach the rules, in `frame` as in startGame, and the daily in both modes", () => {
  const today = { seed: undefined };
  expect(report("", 0, { pitch: 8 })).toEqual(startGame({ mode: "all-nighter", seed: "7", pitch: 8 }).facts());
  expect(report("", 0, { pitch: 8 }).density).toBeGreaterThan(report("", 0).density);
  const daily = report("", 60, { daily: true }, today);
  expect(daily).toMatchObject({ state: "playing", pitch: 0, houseRule: expect.any(String), players: [{ bag: [{}] }] });
  expect(daily).toEqual(startGame({ mode: "all-nighter", daily: true }).step(60).facts());
  expect(daily).toEqual(report("", 60, {}, { seed: dailyTable() }));
  const arcade = startGame({ seed: dailyTable() }).step(300).facts();
  expect(report("", 300, { mode: "arcade", daily: true }, today)).toEqual(arcade);
  expect(startGame({ daily: true }).step(300).facts()).toEqual(arcade);
});

test.each([
  [{ pitch: 0 }, 'a pitch needs mode: "all-nighter"'],
  [{ mode: "all-nighter", pitch: 9 }, "pitch must be a whole number from 0 to 8, not 9"],
  [{ daily: true, seed: "7" }, "give daily or a seed, not both"],
  [{ daily: "yes" }, "daily must be one of true, false"],
])("startGame refuses %j", (options, cause) => {
  expect(() => startGame(options)).toThrow(cause);
});
