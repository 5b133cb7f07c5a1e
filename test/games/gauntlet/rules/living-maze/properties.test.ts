import { expect, test } from "vitest";
import { DIRECTIONS } from "#engine/direction.ts";
import { isSolid } from "#engine/grid.ts";
import { pick, randomBelow, seedRandom } from "#engine/random.ts";
import { createAutopilot } from "#gauntlet/agents/autopilot/autopilot.ts";
import { fly } from "#test/games/gauntlet/support/fly.ts";
import { jumble } from "#test/games/gauntlet/support/living-maze.ts";
import { play, seconds } from "#test/games/gauntlet/support/play.ts";

const CORNERS = [-0.49, 0.49].flatMap((x) => [-0.49, 0.49].map((y) => [x, y]));
const LEVELS = 40;

test("whatever two players push, open and ride, nobody is shut in a wall, and the level can still be won", () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < LEVELS; seed++) {
    const plan = jumble(`${seed}`);
    const random = seedRandom(`${seed}/hands`);
    const game = play(plan, { classes: ["digger", "selector"] });
    const { level, players } = game.state;
    let isWalledIn = false;
    game.onTick = () => {
      isWalledIn ||= players.some(({ x, y }) =>
        CORNERS.some(([across, down]) => isSolid(level.grid, x + across, y + down)),
      );
      isWalledIn ||= [...level.pickups, ...level.booths].some(({ x, y }) => isSolid(level.grid, x, y));
    };
    for (let turn = 0; turn < 50 && game.state.phase === "playing"; turn++) {
      for (const player of players) player.vibe = 2000;
      game.holdEach(
        players.map(() => ({ move: pick(random, DIRECTIONS) })),
        5 + randomBelow(random, 30),
      );
    }
    for (const { kind } of game.log) seen.add(kind);
    const pilots = players.map(({ index }) => createAutopilot({ seed: `${index}` }));
    if (game.state.phase === "playing") fly(game.state, pilots, seconds(90), () => game.state.phase !== "playing");
    expect([isWalledIn, game.state.phase], `${seed}\n${plan.rows.join("\n")}\n`).toEqual([false, "level-clear"]);
  }
  expect([...seen]).toEqual(expect.arrayContaining(["case-pushed", "rope-opened", "lift-arrived", "pedal-trodden"]));
});
