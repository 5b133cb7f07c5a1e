import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { test } from "vitest";
import { CLAIMED } from "#engine/crowd.ts";
import { DIRECTIONS } from "#engine/direction.ts";
import { isSolid } from "#engine/grid.ts";
import { CLASS_IDS } from "#gauntlet/content/classes.ts";
import { ENEMIES } from "#gauntlet/content/enemies.ts";
import { MOST_LOBS, MOST_SHARDS } from "#gauntlet/content/enemy-numbers.ts";
import { chooseLevels } from "#gauntlet/data/level-files/load.ts";
import { choose, join, leave } from "#gauntlet/rules/commands.ts";
import type { GameState } from "#gauntlet/rules/state.ts";
import { play } from "../support/play.ts";

const SIDE = 10;
const stick = fc.constantFrom(null, ...DIRECTIONS);
const run = fc.record({
  map: fc
    .array(fc.constantFrom(..."............................WWWWW112GDKEXS34RTZM?C"), {
      minLength: SIDE * SIDE,
      maxLength: SIDE * SIDE,
    })
    .map((letters) =>
      letters
        .with(44, "P")
        .with(77, "QN8."[letters.indexOf("W") & 3])
        .join("")
        .replace(/.{10}/g, "$&\n"),
    ),
  seed: fc.string(),
  class: fc.constantFrom(...CLASS_IDS),
  holds: fc.array(fc.record({ move: stick, fire: stick, ticks: fc.integer({ min: 1, max: 40 }) }), {
    minLength: 20,
    maxLength: 30,
  }),
});

const hands = fc.record({
  move: stick,
  fire: stick,
  dig: fc.nat(7).map((roll) => roll === 0),
  airhorn: fc.nat(30).map((roll) => roll === 7),
});
const party = fc.record({
  seed: fc.string(),
  firstLevel: fc.integer({ min: 1, max: 16 }),
  vibe: fc.constantFrom(60, 2000),
  turns: fc.array(
    fc.record({
      command: fc.constantFrom("join", "join", "leave", "skip", "visit", "visit", null),
      choice: fc.nat(3),
      controls: fc.array(hands, { minLength: 4, maxLength: 4 }),
      ticks: fc.integer({ min: 1, max: 130 }),
    }),
    { minLength: 10, maxLength: 14 },
  ),
});
const shipped = chooseLevels();

/** Random hands would seldom find a boss or a booth, so `visit` carries a player to one and `skip` ends the level. */
function playParty({ turns, ...options }, onTick = (_state: GameState) => {}) {
  const game = play("P", { ...shipped, ...options });
  const { state } = game;
  game.onTick = () => onTick(state);
  for (const { command, choice, controls, ticks } of turns) {
    const sight = state.level.bosses.at(choice - 1)?.special.post ?? state.level.booths[0];
    if (command === "join") join(state, CLASS_IDS[choice]);
    if (command === "leave") leave(state, choice);
    if (command === "visit") Object.assign(state.players[0], sight);
    if (command === "skip" && state.phase === "playing") Object.assign(state, { phase: "level-clear", phaseTicks: 80 });
    choose(state, choice % 2 ? "deeper" : "again");
    game.holdEach(controls, ticks);
  }
  return state;
}

function isInWall({ grid }: GameState["level"], { x, y }: { x: number; y: number }) {
  const [left, right, top, bottom] = [x - 0.4999, x + 0.4999, y - 0.4999, y + 0.4999];
  return (
    isSolid(grid, left, top) || isSolid(grid, right, top) || isSolid(grid, left, bottom) || isSolid(grid, right, bottom)
  );
}

function faultOf({ level, players }: GameState) {
  const { enemies, lobs, shards, crowd } = level;
  const bodies = enemies.live.filter((enemy) => enemy.kind !== "sound-guy");
  if (players.some((body) => isInWall(level, body)) || bodies.some((body) => isInWall(level, body))) return "in a wall";
  const walkers = bodies.filter((enemy) => !ENEMIES[enemy.kind].drifts);
  if (crowd.flags.filter((flags) => flags & CLAIMED).length !== walkers.length) return "a tile's claim is lost";
  if (enemies.live.length + enemies.spare.length !== level.plan.maxEnemies) return "the enemy pool has changed size";
  if (lobs.live.length > MOST_LOBS || shards.live.length > MOST_SHARDS) return "too many shots";
  if (players.length > 4 || players.some(({ vinyl }) => vinyl.live.length > 30)) return "too many players or vinyl";
  if (level.bosses.some((boss) => !enemies.live.includes(boss))) return "a boss has outlived itself";
  return players.some(({ vibe }) => !Number.isInteger(vibe) || vibe < 0 || vibe > 2000) ? "vibe out of range" : null;
}

test("no part of a body is ever in a wall, each walker holds one tile, and nobody outruns their speed", () => {
  fc.assert(
    fc.property(run, ({ map, holds, ...options }) => {
      const game = play(map, options);
      let before = { ...game.player };
      game.onTick = () => {
        const moved = Math.hypot(game.player.x - before.x, game.player.y - before.y);
        const fault =
          game.state.level.ticks > 0 && moved > (5.625 * 1.25) / 60 + 0.001 ? "too fast" : faultOf(game.state);
        if (fault) throw new Error(fault);
        before = { ...game.player };
      };
      for (const { ticks, ...controls } of holds) game.hold(controls, ticks);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("the same holds on the real levels, as a party comes and goes", () => {
  const check = (state: GameState) => {
    const fault = faultOf(state);
    if (fault) throw new Error(fault);
  };
  fc.assert(
    fc.property(party, (run) => void playParty(run, check)),
    { seed: 3, numRuns: 30 },
  );
}, 30_000);

test("the same seed, controls and commands give the same state, and it is plain data", () => {
  fc.assert(
    fc.property(party, (run) => deepStrictEqual(structuredClone(playParty(run)), playParty(run))),
    { seed: 2, numRuns: 8 },
  );
});
