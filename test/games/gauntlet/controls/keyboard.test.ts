import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seconds, TICKS_PER_SECOND } from "#engine/tick.ts";
import { KeyboardControls, type KeyboardControlsOptions } from "#gauntlet/controls/keyboard.ts";
import { ZQSD } from "#gauntlet/data/keymaps.ts";
import type { Controls } from "#gauntlet/rules/controls.ts";
import { MOVE_STYLES } from "#input/move-stick.ts";
import { changes, hold, KITTY_IS_ON, type Read, recording, tap, terminal } from "#test/input/support/terminal.ts";
import { LEFT, RIGHT } from "#test/support/keystrokes.ts";
import { play } from "../support/play.ts";

/** Plays the map for a while with these bytes arriving from the terminal. */
function typeAt(
  map: string,
  reads: Read[],
  options: KeyboardControlsOptions & { seconds?: number; class?: string } = {},
) {
  const game = play(map, { class: options.class });
  const { keyboard, eventsUntil } = terminal(reads);
  const hands = new KeyboardControls(keyboard, options);
  const asked: Controls[] = [];
  for (let tick = 0; tick < seconds(options.seconds ?? 2.5); tick++) {
    const nowMs = (tick * 1000) / TICKS_PER_SECOND;
    for (const event of eventsUntil(nowMs)) hands.input(event);
    const controls = hands.read(game.state, 0, nowMs);
    asked.push(controls);
    game.hold(controls, 1);
  }
  return {
    game,
    hands,
    tile: [Math.floor(game.player.x), Math.floor(game.player.y)],
    asked: (control: keyof Controls) => changes(asked.map((controls) => controls[control])),
  };
}

const HALL = `
  WWWWWWWWWWWWWWWWWWWWWWWW
  W......................W
  W......................W
  W.P....................W
  W.....................XW
  WWWWWWWWWWWWWWWWWWWWWWWW`;

test.each([
  ["xterm", recording("xterm-hold-d-add-left-release-left")],
  ["kitty", [KITTY_IS_ON, ...recording("kitty-hold-d-add-left-release-left")]],
])("in %s the player runs east while firing west", (_, reads) => {
  const { hands, asked } = typeAt(HALL, reads, { seconds: 1.9 });
  expect([hands.move, hands.aim]).toEqual(["e", "w"]);
  expect(asked("move")).toEqual([null, "e"]);
});

describe.each(MOVE_STYLES)("in the %s style", (style) => {
  test.each(["selector", "digger"])("a %s halts on the booth with the key still held", (playerClass) => {
    const { game, tile } = typeAt("P....X.........", hold("d", 0, 2400), { style, class: playerClass });
    expect(tile).toEqual([5, 0]);
    expect(game.player.boothTicks).toBeGreaterThan(seconds(1));
  });

  test("X stops at once", () => {
    const { asked } = typeAt(HALL, [...hold("d", 0, 900), tap("x", 910)], { style, seconds: 0.93 });
    expect(asked("move").slice(-2)).toEqual(["e", null]);
  });

  test("a turn asked for early is taken at the gap", () => {
    const map = `
      WWWWWW.WWWWX
      P...........`;
    expect(typeAt(map, [...hold("d", 0, 780), tap("w", 800)], { style }).tile).toEqual([6, 0]);
  });
});

describe("the booth", () => {
  test("a first repeat does not push the player off it", () => {
    expect(typeAt("P.X.........", hold("d", 0, 1500)).tile).toEqual([2, 0]);
  });

  test.each([
    [120, [1, 0]],
    [300, [3, 1]],
    [530, [3, 1]],
    [700, [3, 1]],
  ])("a turn within a tile of its lane finds it: %i ms", (ms, tile) => {
    expect(typeAt(".......\n...X...\n.......\nP......", [tap("d", 0), tap("w", ms)]).tile).toEqual(tile);
  });

  test("a fresh press walks on", () => {
    expect(typeAt("P.X.........", [tap("d", 0), tap("d", 1000)]).tile).toEqual([6, 0]);
  });

  test("with releases, nothing halts the player but their own finger", () => {
    expect(typeAt("P.X.....", [KITTY_IS_ON, tap("\x1b[100u", 0)]).tile).toEqual([7, 0]);
  });
});

describe("turning", () => {
  const GAP = `
    WWWW.WWWWWWWWWWX
    WWWW.WWWWWWWWWW.
    P...............`;

  test.each([170, 370, 570, 770, 940])("W pressed %i ms into a run finds the gap", (ms) => {
    expect(typeAt(GAP, [...hold("d", 0, ms - 1), tap("w", ms)]).tile).toEqual([4, 0]);
  });

  test("with no opening near, the player stops at the wall", () => {
    expect(typeAt(GAP, [...hold("d", 0, 1240), tap("w", 1250)]).tile).toEqual([7, 2]);
  });

  test("a gap that the player has just walked away from is not the one they mean", () => {
    expect(typeAt(".WWW.WX\nP......", [tap("d", 0), tap("w", 150)]).tile).toEqual([4, 0]);
  });

  test("a newer key drops the queued turn", () => {
    expect(typeAt(GAP, [tap("d", 0), tap("w", 200), tap("a", 400)]).tile).toEqual([0, 2]);
  });

  test("from a standstill, a gap one tile aside is taken, but a lone crate is not walked round", () => {
    expect(typeAt("WW.WX\n.P...", [tap("w", 0)]).tile).toEqual([2, 0]);
    expect(typeAt("WWC..X\n..P...", [tap("w", 0)]).tile).toEqual([2, 1]);
  });

  test.each([
    ["promoter", [3, 0]],
    ["selector", [1, 1]],
  ])("a rope is an opening only with a lanyard: %s", (playerClass, tile) => {
    expect(typeAt("WWWDWWWX\nP.......", [tap("d", 0), tap("w", 200)], { class: playerClass }).tile).toEqual(tile);
  });
});

describe("stepping", () => {
  test("each tap is one tile", () => {
    expect(typeAt(HALL, recording("xterm-tap-d"), { style: "step" }).tile).toEqual([3, 3]);
    expect(typeAt(HALL, recording("xterm-tap-d-three-times"), { style: "step" }).tile).toEqual([5, 3]);
    expect(typeAt(HALL, [tap("w", 0), tap("d", 30)], { style: "step" }).tile).toEqual([3, 2]);
  });

  test("a step into a wall ends there", () => {
    expect(typeAt("PW.X", [tap("d", 0)], { style: "step", seconds: 0.1 }).asked("move")).toEqual(["e", null]);
  });

  test("a double tap runs, and held on, never stalls", () => {
    const { asked } = typeAt(HALL, [tap("d", 0), ...hold("d", 130, 1500)], { style: "step" });
    expect(asked("move")).toEqual(["e", null]);
  });
});

describe("latched fire", () => {
  const ESPRESSO = `
    WWWWWWWWWW
    WP.......W
    W......E.W
    W.......XW
    WWWWWWWWWW`;
  const pickups = (reads: Read[]) => typeAt(ESPRESSO, reads).game.state.level.pickups.length;

  test("holds while an espresso is first in its line", () => {
    const reads = [tap(RIGHT, 0), tap("s", 300)];
    expect(pickups(reads)).toBe(1);
    expect(typeAt(ESPRESSO, reads).asked("fire")).toEqual(["e", null, "e"]);
  });

  test("a fresh press does not hold", () => {
    expect(pickups([tap(RIGHT, 0), tap("s", 300), tap("x", 480), tap(RIGHT, 1000)])).toBe(0);
  });

  test("goes on while an enemy or a wall is in front of the espresso", () => {
    expect(typeAt("P..W.EX", [tap(RIGHT, 0)]).asked("fire")).toEqual(["e"]);
    expect(typeAt("P............2.EX", [tap(RIGHT, 0)], { seconds: 0.5 }).asked("fire")).toEqual(["e"]);
  });

  test("F ceases it, and so does a new level", () => {
    expect(typeAt(HALL, [tap(LEFT, 0), tap("f", 500)]).asked("fire")).toEqual(["w", null]);
    expect(typeAt("PX..", [tap(LEFT, 0), tap("d", 10)], { seconds: 5 }).asked("fire")).toEqual(["w", null]);
  });
});

test.each([
  ["\x1b[1;129B", "s"],
  ["\x1b[1;65B", "s"],
  ["\x1b[57420u", "s"],
  ["\x1b[57401;129u", "s"],
  ["2", "s"],
  ["9", "ne"],
])("%j fires %s", (bytes, direction) => {
  expect(typeAt(HALL, [tap(bytes, 0)], { seconds: 0.1 }).hands.aim).toBe(direction);
});

test.each([
  ["xterm", hold(" ", 0, 2000)],
  ["WezTerm", [KITTY_IS_ON, ...hold("\x1b[32;1u", 0, 2000), tap("\x1b[32;1:3u", 2010)]],
])("Space held in %s spends one airhorn", (_, reads) => {
  expect(typeAt(HALL, reads, { class: "promoter" }).game.player.airhorns).toBe(1);
});

test("with releases E digs while held; without, it halts the player and digs one crate, unless they move", () => {
  const held = typeAt(HALL, [KITTY_IS_ON, tap("\x1b[101u", 0), tap("\x1b[101;1:3u", 1000)]);
  expect(held.asked("dig")).toEqual([true, false]);
  expect(typeAt(HALL, [tap("d", 0), tap("e", 200)]).tile).toEqual([3, 3]);
  const cratesDug = (reads: Read[]) =>
    typeAt("WWWWW\nWP.XW\nWWWWW", reads, { seconds: 5 }).game.state.level.dug.filter(Boolean).length;
  expect(cratesDug([tap("e", 0)])).toBe(1);
  expect(cratesDug([tap("e", 0), tap("a", 1000)])).toBe(0);
});

test("losing focus lets go of everything", () => {
  const { hands } = typeAt(HALL, [tap("d", 0), tap(LEFT, 10), tap("\x1b[O", 100)], { seconds: 0.2 });
  expect([hands.move, hands.aim]).toEqual([null, null]);
});

test("shortcuts and pasted text do not steer", () => {
  expect(typeAt(HALL, [tap("\x04\x1bd\x1b[200~ddd\x1b[201~", 0)]).asked("move")).toEqual([null]);
});

test.each(["xterm-fr-physical-wasd-e", "kitty-fr-physical-wasd-e"])("the ZQSD preset steers in %s", (name) => {
  const moves = typeAt(HALL, recording(name), { keymap: ZQSD }).asked("move");
  expect(moves.filter(Boolean)).toEqual(["n", "w", "s", "e"]);
});

test("however the keys are mashed, no assist keeps the player walking", () => {
  const map = `
    ...W.W....
    .P...W.WW.
    .W.W....X.
    ...WW.W...`;
  const stroke = fc.record({ bytes: fc.constantFrom(..."wasdwasdx", LEFT), ms: fc.nat(1500) });
  const property = fc.property(
    fc.array(stroke, { minLength: 4, maxLength: 16 }),
    fc.constantFrom("glide", "step"),
    fc.constantFrom("selector", "digger"),
    (reads, style, playerClass) => {
      expect(typeAt(map, reads, { style, class: playerClass, seconds: 3.2 }).hands.move).toBeNull();
    },
  );
  fc.assert(property, { seed: 2, numRuns: 100 });
});

describe("in the living maze, without key releases", () => {
  const burns = ({ game }: ReturnType<typeof typeAt>) => game.ticksOf("player-hurt").length;

  test("a run stops short of a laser that would burn, and a fresh press goes on", () => {
    const map = `P${".".repeat(12)}=....`;
    const stopped = typeAt(map, hold("d", 0, 3000), { seconds: 3.5 });
    expect([stopped.tile, burns(stopped)]).toEqual([[12, 0], 0]);
    const dared = typeAt(map, [...hold("d", 0, 2400), tap("d", 3200)], { seconds: 4 });
    expect([dared.tile[0] > 13, burns(dared)]).toEqual([true, 1]);
  });

  test("a run goes through a laser that is dark", () => {
    expect(typeAt("P..=....", hold("d", 0, 1500)).tile).toEqual([7, 0]);
  });

  test("a glide does not give out in a beam's path", () => {
    const [end] = typeAt("P........", [tap("d", 0)]).tile;
    const glide = typeAt(`${"P".padEnd(end, ".")}=...`, [tap("d", 0)]);
    expect([glide.tile, burns(glide)]).toEqual([[end + 1, 0], 0]);
  });

  test("a ride ends the run, though the key is held", () => {
    expect(typeAt("P.VWV......", hold("d", 0, 2000)).tile).toEqual([5, 0]);
  });

  test("a tap pushes a case one tile, and a held key on and on", () => {
    const pushes = (reads: Read[]) => typeAt("PB.....", reads).game.ticksOf("case-pushed").length;
    expect([pushes([tap("d", 0)]), pushes(hold("d", 0, 2400))]).toEqual([1, 5]);
  });

  test("a turn toward a case pushes it, and is not taken for a miss of the gap beside it", () => {
    expect(typeAt("P.. B.W ...", [tap("s", 0)]).game.ticksOf("case-pushed")).toHaveLength(1);
  });

  test("nobody is walked over a pedal on the way to a gap", () => {
    expect(typeAt("P^. W.W ...", [tap("s", 0)]).tile).toEqual([0, 0]);
  });
});
