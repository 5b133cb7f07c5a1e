import { expect, test } from "vitest";
import { reportOf } from "#gauntlet/frame/headless-run.ts";
import { sceneryOf } from "#gauntlet/view/scenery/scenery.ts";
import { canvasToAnsi, canvasToText } from "#screen/print.ts";
import { play, seconds } from "../support/play.ts";
import { MODES, ONE_CELL_WIDE, room, tileOf, watch } from "../support/watch.ts";

const ALL = `
  WWWWWWWWWWWWW
  WP.B..=.567.W
  WV.^..=..%.VW
  WWWWWWWWF.XWW`;

test("the living maze, in glyphs", () => {
  const game = play(ALL);
  const screen = watch(game);
  const maps = [0.5, 1, 1].map((time) => {
    game.wait(seconds(time));
    return screen.map().replace(/^\n+|\n+$/g, "");
  });
  expect(maps.join("\n")).toMatch(ONE_CELL_WIDE);
  expect(maps.join("\n\n")).toMatchSnapshot();
});

test.each(MODES)("each state of a laser and a stack has its own look in $depth colour, ASCII $ascii", (mode) => {
  for (const zoom of [1, 2, 3] as const) {
    const game = play("W=W6W WWWWP");
    const looks = [0.5, 1.2, 1].flatMap((time) => {
      game.wait(seconds(time));
      return [1, 3].map((x) => tileOf(game, x, 0, zoom, mode));
    });
    expect(new Set(looks).size).toBe(looks.length);
  }
});

test("lasers, stacks and cases change without the scenery being painted again", () => {
  const game = play(ALL);
  const scenery = sceneryOf(game.state.level);
  game.until("case-pushed", { move: "e" });
  game.wait(seconds(6));
  expect(sceneryOf(game.state.level)).toBe(scenery);
});

test("a case leaves no shadow behind in a lamp's light", () => {
  const [pushed, placed] = ["L.... .BP.. .....", "L.... B.P.. ....."].map((map) => play(map));
  const screen = watch(pushed, { bare: true });
  screen.picture();
  pushed.hold({ move: "w" });
  placed.hold({ move: "w" });
  expect(canvasToAnsi(screen.picture())).toBe(canvasToAnsi(watch(placed, { bare: true }).picture()));
});

test("neither the panel nor the arrow can tell a cardboard booth, and only its spelling gives it away", () => {
  for (const place of [5, 60]) {
    const [real, fake] = ["X", "F"].map((letter) =>
      watch(play(room(70, 9, { P: [2, 4], [letter]: [place, 4] }))).text(),
    );
    expect(fake.replace("OJ", "DJ")).toBe(real);
  }
});

test("once it has fallen, the panel names it", () => {
  const game = play("PFW");
  game.until("cardboard-fell", { move: "e" });
  expect(watch(game).text()).toContain("Cardboard");
});

test.each([
  ["WWWWWW W^P%XW WWWWWW", "Tread on a pedal"],
  ["WWWWWWWW W%^KPDXW WWWWWWWW", "Find a lanyard"],
  ["WWWWWWWWW W?^DKP%XW WWWWWWWWW", "Find a lanyard"],
  ["WWWWWWWWW WP.VWV.XW WWWWWWWWW", "Stand on the booth"],
  ["WWWWWWW WP5B=XW WWWWWWW", "Stand on the booth"],
])("for %s the panel says %s", (map, goal) => {
  expect(watch(play(map)).text()).toContain(goal);
});

test("lifts in secret rooms are wall until one of the rooms is opened", () => {
  const pictures = ["WP?.VWV.W", "WP?WWWWWW"].map((row) =>
    canvasToText(watch(play(`WWWWWWWWW ${row} WWWWWWWWW`)).picture()),
  );
  expect(pictures[0]).toBe(pictures[1]);
});

test("a tagged player is marked, and told for how long", () => {
  const game = play("..... P...I");
  game.until("player-tagged");
  expect(watch(game).text()).toMatch(/IT.*They want you! 15s|They want you! 15s.*IT/s);
});

test("`frame` reports the living maze, and says nothing of it on a level without", () => {
  const game = play("PV.=5^%BFV.");
  game.wait(1);
  const at = (column: number) => ({ x: column + 0.5, y: 0.5 });
  expect(reportOf(game.state, []).maze).toEqual({
    lifts: [at(1), at(9)],
    lasers: [{ ...at(3), lit: false }],
    stacks: [{ ...at(4), group: 5, shut: true }],
    pedals: [at(5)],
    shutters: [at(6)],
    cases: [{ ...at(7), hp: 16 }],
    cardboardBooths: [{ ...at(8), flat: false }],
    tag: null,
  });
  expect(reportOf(play("PGX").state, [])).not.toHaveProperty("maze");
});
