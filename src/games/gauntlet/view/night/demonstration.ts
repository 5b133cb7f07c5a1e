import type { Sparks } from "#arcade/playfield/sparks.ts";
import { drawSparks } from "#arcade/playfield/sparks.ts";
import { createViewport } from "#arcade/playfield/viewport.ts";
import { EventBuffer } from "#engine/events.ts";
import { advanceParticles, createParticles } from "#engine/particles.ts";
import { seedRandom } from "#engine/random.ts";
import { seconds } from "#engine/tick.ts";
import type { ClassId } from "#gauntlet/content/classes.ts";
import { PLAN_DEFAULTS } from "#gauntlet/content/level-plan.ts";
import { BLENDS } from "#gauntlet/content/night/blends.ts";
import type { SceneId } from "#gauntlet/content/night/records.ts";
import type { Controls } from "#gauntlet/rules/controls.ts";
import { NO_INPUT } from "#gauntlet/rules/controls.ts";
import type { Events } from "#gauntlet/rules/events.ts";
import { newGame, step } from "#gauntlet/rules/game.ts";
import type { Preview } from "#gauntlet/rules/night/preview.ts";
import type { GameOptions, GameState } from "#gauntlet/rules/state.ts";
import type { Area, Canvas } from "#screen/canvas.ts";
import { drawDistantEnemies, drawPlayers, drawThings, drawThreats } from "../actors.ts";
import { drawScenery, sceneryOf } from "../scenery/scenery.ts";
import { Sight } from "../sight.ts";
import { addSparks } from "../sparks.ts";
import { drawPlatesAndBursts } from "./discs.ts";
import { drawTrailsAndExtras } from "./powers.ts";

/** A room in which one power shows well, and what the player does there. */
interface Stage {
  readonly map: string;
  /** For half a second each, in turn. */
  readonly moves: readonly Partial<Controls>[];
}

const EAST: Stage["moves"] = [{ fire: "e" }];

const QUEUE = `
  .............
  .............
  ...P....22222
  .............
  .............`;

const CROWD = `
  ...........22
  ..........222
  P........2222
  ..........222
  ...........22`;

const FLANKS = `
  .......2..2.2
  ........2..2.
  P............
  ........2..2.
  .......2..2.2`;

const BOTH_SIDES = `
  .............
  .............
  222...P...222
  .............
  .............`;

const PINCER = `
  .............
  .............
  2.....P.....2
  .............
  .............`;

const CHASE = `
  .............
  ...........1.
  ......P.....1
  ...........1.
  .............`;

const STAGES: Readonly<Record<SceneId, Stage>> = {
  disco: { map: CROWD, moves: [{ fire: "ne" }] },
  soul: { map: QUEUE, moves: EAST },
  funk: { map: CROWD, moves: EAST },
  "hip hop": { map: BOTH_SIDES, moves: EAST },
  jazz: { map: FLANKS, moves: EAST },
  house: { map: PINCER, moves: [{}] },
  techno: { map: QUEUE, moves: EAST },
  jungle: { map: CROWD, moves: EAST },
  hardcore: { map: QUEUE, moves: EAST },
  "white labels": { map: CHASE, moves: [{ move: "w" }, { move: "w" }, {}, {}, {}, ...EAST, ...EAST, ...EAST] },
  reggae: { map: CROWD, moves: (["n", "s", "s", "n"] as const).map((move) => ({ move, fire: "e" })) },
};

/** With its walls, in tiles. */
export const STAGE_TILES = { across: 15, down: 7 } as const;
const LONGEST_TICKS = seconds(4);
/** It starts again this long after the last enemy has gone. */
const REST_TICKS = seconds(0.7);
/** Low enough for Keep the Faith to have something to heal. */
const VIBE = 1000;
const STRIDE_TICKS = seconds(0.5);

/** A power at work: a small game of its own on the real rules, so that what it shows is always true. */
export interface Demonstration {
  readonly options: GameOptions;
  readonly stage: Stage;
  readonly events: Events;
  readonly sparks: Sparks;
  state: GameState;
  endsAtTick: number;
}

/** Of the bag that keeping the record would give, it takes only that record's scene and those of any new blend. */
export function demonstrate(scene: SceneId, { bag, newBlends }: Preview, who: ClassId): Demonstration {
  const scenes = [scene, ...newBlends.flatMap((id) => BLENDS[id].scenes)];
  const stage = STAGES[scene];
  const wall = "W".repeat(STAGE_TILES.across);
  const floor = stage.map.trim().split(/\s+/);
  const levels = [
    { ...PLAN_DEFAULTS, theme: "club-night" as const, rows: [wall, ...floor.map((row) => `W${row}W`), wall] },
  ];
  const night = { catalogue: [], bag: bag.filter((record) => scenes.includes(record.scene)) };
  const options = { seed: scene, classes: [who], levels, custom: true, vibe: VIBE, night };
  return {
    options,
    stage,
    events: new EventBuffer(),
    sparks: createParticles(32),
    state: newGame(options),
    endsAtTick: LONGEST_TICKS,
  };
}

export function advanceDemonstration(shown: Demonstration): void {
  if (shown.state.tick >= shown.endsAtTick)
    Object.assign(shown, { state: newGame(shown.options), endsAtTick: LONGEST_TICKS });
  const { state, events, sparks, stage } = shown;
  const move = stage.moves[Math.floor(state.tick / STRIDE_TICKS) % stage.moves.length];
  step(state, [{ ...NO_INPUT, ...move }], events);
  if (state.level.enemies.live.length === 0) shown.endsAtTick = Math.min(shown.endsAtTick, state.tick + REST_TICKS);
  advanceParticles(sparks);
  const random = seedRandom(`${state.tick}`);
  for (const event of events) if (event.kind !== "hype-rose") addSparks(sparks, random, event);
}

export function drawDemonstration(canvas: Canvas, area: Area, { state, sparks }: Demonstration): void {
  const { level, players } = state;
  const viewport = createViewport(canvas, area, level.grid, level.start, 0, area.rows >= 2 * STAGE_TILES.down ? 2 : 1);
  drawScenery(viewport, level, sceneryOf(level));
  drawPlatesAndBursts(viewport, state, false);
  drawSparks(viewport, sparks);
  drawTrailsAndExtras(viewport, state);
  const sight = new Sight(state);
  drawThings(viewport, state, sight);
  drawDistantEnemies(viewport, state, sight);
  drawThreats(viewport, state, sight);
  drawPlayers(viewport, state, players[0]);
}
