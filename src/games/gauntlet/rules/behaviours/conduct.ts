import { isEmpty } from "#engine/crowd.ts";
import { NOBODY } from "#engine/events.ts";
import { centreX, centreY } from "#engine/grid.ts";
import { pick } from "#engine/random.ts";
import { CONDUCTOR_HITS_PER_JUMP, CONDUCTOR_SHIELD_TICKS } from "#gauntlet/content/enemy-numbers.ts";
import { jumpTo } from "../enemy-movement.ts";
import type { Events } from "../events.ts";
import { clearanceOf } from "../proximity.ts";
import { specialWith } from "../spawn.ts";
import type { Enemy, GameState, Special } from "../state.ts";
import type { Behaviour } from "./behaviour.ts";

type Conductor = Special & { hitsTaken: number; shieldedTicks: number };

/** Never attacks. Every few hits he jumps to a corner that nobody is aiming at, and cannot be hurt for a moment. */
export const conduct: Behaviour<Conductor> = {
  createSpecial: (place) => specialWith(place, { hitsTaken: 0, shieldedTicks: 0 }),
  act,
  onHit,
};

function act(_state: GameState, enemy: Enemy<Conductor>): void {
  if (enemy.special.isShielded && ++enemy.special.shieldedTicks === CONDUCTOR_SHIELD_TICKS)
    enemy.special.isShielded = false;
}

function onHit({ level, players, random }: GameState, enemy: Enemy<Conductor>, events: Events): void {
  const { special } = enemy;
  if (++special.hitsTaken % CONDUCTOR_HITS_PER_JUMP !== 0) return;
  special.isShielded = true;
  special.shieldedTicks = 0;
  const { crowd, grid } = level;
  const isClear = (cell: number): boolean => clearanceOf(players, centreX(grid, cell), centreY(grid, cell)) === 1;
  const free = special.arena?.corners.filter((cell) => isEmpty(crowd, cell)) ?? [];
  const corners = free.some(isClear) ? free.filter(isClear) : free;
  if (corners.length === 0) return;
  events.emit("boss-jumped", NOBODY, enemy.x, enemy.y, 0, enemy.kind);
  jumpTo(level, enemy, pick(random, corners));
}
