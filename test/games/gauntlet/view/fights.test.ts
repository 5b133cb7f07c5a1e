import { expect, test } from "vitest";
import { spawnEnemy } from "#gauntlet/rules/spawn.ts";
import { BLACK } from "#screen/colour.ts";
import { canvasToAnsi, canvasToText } from "#screen/print.ts";
import { arenaPlan, BOSS_FLOORS } from "../support/boss-rooms.ts";
import { play } from "../support/play.ts";
import { find, MODES, ONE_CELL_WIDE, tileOf, watch } from "../support/watch.ts";

/** In the boss's last phase, with its first attack a moment from striking. */
function underAttack(floor: number) {
  const game = play(arenaPlan(floor), { night: { catalogue: [], bag: [] } });
  const screen = watch(game);
  game.until("room-sealed", { move: "n" });
  game.hold({ move: "n" }, 20);
  game.wait(60);
  game.enemies[0].hp = 20;
  game.until("attack-marked");
  game.wait(game.state.level.fight.landingTick - game.state.level.ticks - 15);
  return { game, screen };
}

test.each(BOSS_FLOORS)("floor %i's fight shows its whole room, the marks, the phase and the boss's health", (floor) => {
  const { screen } = underAttack(floor);
  expect(screen.text()).toMatch(/Off the marks!.*Marked Floor.* 3\/3: /s);
  expect(`\n${screen.text()}`).toMatchSnapshot();
});

test.each(MODES)(
  "a tile that is bare, marked, due and struck differs at every zoom in $depth colour, ASCII $ascii",
  (mode) => {
    const { game, screen } = underAttack(12);
    const { fight, ticks, grid } = game.state.level;
    for (const zoom of [1, 2, 3] as const) {
      const looks = [0, ticks + 60, ticks + 5, ticks - 2].map((strikeTick) => {
        fight.strikeTicks[5 * grid.width + 6] = strikeTick;
        return tileOf(game, 6, 5, zoom, mode);
      });
      expect(new Set(looks).size).toBe(4);
    }
    const picture = screen.picture(60, 20, mode);
    if (mode.ascii) expect(canvasToAnsi(picture)).toMatch(/^\p{ASCII}*$/u);
    else expect(canvasToText(picture).split("\n").slice(4, 16).join("\n")).toMatch(ONE_CELL_WIDE);
  },
);

test("the picture of a sealed room holds still, however large the level", () => {
  const plan = arenaPlan(8);
  const margin = Array(12).fill("W".repeat(61));
  const rows = [...margin, ...plan.rows.map((row) => `${"W".repeat(20)}${row}${"W".repeat(20)}`), ...margin];
  const game = play({ ...plan, rows }, { night: { catalogue: [], bag: [] } });
  const screen = watch(game);
  game.until("room-sealed", { move: "n" });
  game.wait(30);
  const booth = find(screen.picture(), "dj");
  game.hold({ move: "nw" }, 90);
  expect(find(screen.picture(), "dj")).toEqual(booth);
});

test.each([60, 5, -2])("an enemy's letter stands on black, on a mark that is %i ticks from striking", (ticksLeft) => {
  const { game, screen } = underAttack(12);
  const { level } = game.state;
  const cell = 5 * level.grid.width + 6;
  level.fight.strikeTicks[cell] = level.ticks + ticksLeft;
  spawnEnemy(level, "gear-nerd", cell, 0);
  expect(find(screen.picture(80, 24), "G", 60).paper).toBe(BLACK);
});
