import { release } from "#engine/pool.ts";
import { BURST_TICKS } from "#gauntlet/content/night/numbers.ts";
import type { Events } from "../events.ts";
import { isWithin } from "../proximity.ts";
import type { GameState, Player } from "../state.ts";
import { harmEnemy, stun } from "../strikes.ts";
import { bin } from "../tiles/bin.ts";
import { isInPlay } from "../vibe.ts";
import { flyShots } from "../weapons.ts";
import { runDoor } from "./door.ts";
import { coolHype } from "./hype.ts";
import { agePlates } from "./powers/dubplate.ts";
import { eachPower } from "./powers/table.ts";
import type { Burst, NightPlayer } from "./state.ts";
import { isInSight, targetsNear } from "./targets.ts";

/** One tick of all that the All-Nighter adds to a player, after their vinyl has flown. */
export function runNightPlayer(state: GameState, player: Player, night: NightPlayer, events: Events): void {
  const { level } = state;
  if (!player.isAbsent) night.totals.ticks++;
  agePlates(night);
  if (isInPlay(player)) eachPower(level, player, events, (hooks, use) => hooks.tick?.(use));
  flyShots(state, player, night.extras, events);
  for (let index = night.bursts.live.length - 1; index >= 0; index--) {
    const burst = night.bursts.live[index];
    if (!burst) continue;
    if (burst.ageTicks === 0) explode(state, player, burst, events);
    if (++burst.ageTicks === BURST_TICKS) release(night.bursts, index);
  }
  coolHype(player, night, events);
  if (isInPlay(player)) runDoor(level, player, night, events);
}

function explode(state: GameState, player: Player, burst: Burst, events: Events): void {
  const { level } = state;
  const { x, y, radius, scene, isAirhorn } = burst;
  events.emit("burst", player.index, x, y, radius, scene);
  const targets = isAirhorn
    ? level.enemies.live.filter((enemy) => enemy.hp > 0 && !enemy.traits.boss && isWithin(radius, burst, enemy))
    : targetsNear(level, radius, burst);
  let kills = 0;
  for (const enemy of targets) {
    if (isAirhorn && stun(state, enemy, events)) continue;
    if (harmEnemy(state, enemy, isAirhorn ? enemy.hp : 1, player, null, events)) kills++;
  }
  for (const seen of isAirhorn ? [] : level.bins.filter((each) => isInSight(level, radius, burst, each))) {
    bin.onShot?.(level, seen.cell, player, events, 1);
  }
  eachPower(level, player, events, (hooks, use) => hooks.afterBurst?.(use, kills));
}
