import { NOBODY } from "#engine/events.ts";
import { tileCentre } from "#engine/grid.ts";
import { CLASSES } from "#gauntlet/content/classes.ts";
import { SPLASH_TICKS } from "#gauntlet/content/enemy-numbers.ts";
import { BOSS_PRIZE, PHASE_CHANGE_TICKS, TOUGHNESS } from "#gauntlet/content/night/bosses.ts";
import { rouseBoss } from "#gauntlet/rules/bosses.ts";
import type { Events } from "#gauntlet/rules/events.ts";
import type { Enemy, GameState } from "#gauntlet/rules/state.ts";
import { isInPlay } from "#gauntlet/rules/vibe.ts";
import { markAttack, phaseOf, strike } from "./attacks.ts";
import { turnPlatter } from "./platter.ts";
import { drawIn, isInRoom, openRoom, sealRoom } from "./room.ts";
import { headlinerOf } from "./sealed.ts";
import type { Fight } from "./state.ts";

/** One tick of a level's fight, after the players have moved and fired. */
export function runFight(state: GameState, fight: Fight, events: Events): void {
  if (fight.stage === "won") return;
  const { level } = state;
  const boss = headlinerOf(level);
  if (!boss) {
    win(state, fight, events);
    return;
  }
  if (fight.stage === "waiting" && !begin(state, fight, boss, events)) return;
  drawIn(state, fight, events);
  matchParty(state, fight, boss);
  const { length } = fight.plan.phases;
  if (boss.hp * length <= fight.wholeHp * (length - 1 - fight.phase)) nextPhase(state, fight, boss, events);
  const { attacks, rpm } = phaseOf(fight);
  const due = level.ticks >= fight.nextAttackTick && attacks[fight.attacks % attacks.length];
  if (due) markAttack(state, fight, boss, due, events);
  strike(state, fight, boss, events);
  if (rpm && fight.attack) turnPlatter(state, fight, rpm);
  boss.special.isShielded = level.ticks < fight.shieldedUntilTick;
  boss.special.isWindingUp = level.ticks < fight.landingTick;
}

/** Seals the room once a player has set foot in it. Nothing happens under the boss's card. */
function begin(state: GameState, fight: Fight, boss: Enemy, events: Events): boolean {
  const { level, players } = state;
  const first = players.find((player) => isInPlay(player) && isInRoom(level, fight, player));
  if (!first) return false;
  sealRoom(state, fight, events);
  rouseBoss(boss, first, events);
  events.emit("room-sealed", first.index, first.x, first.y);
  fight.shieldedUntilTick = fight.nextAttackTick = level.ticks + SPLASH_TICKS;
  return true;
}

/** As players come and go, the boss keeps its share of a whole that suits them. */
function matchParty({ players }: GameState, fight: Fight, boss: Enemy): void {
  let count = 0;
  let damage = 0;
  for (const player of players) {
    if (player.isAbsent) continue;
    count++;
    damage += CLASSES[player.class].vinylDamage;
  }
  const toughness = (1 + TOUGHNESS.player * (count - 1)) * (1 + TOUGHNESS.damage * (damage / count - 1));
  const wholeHp = Math.round(fight.plan.hp * toughness);
  boss.hp = Math.ceil((boss.hp * wholeHp) / fight.wholeHp);
  fight.wholeHp = wholeHp;
}

/** What was marked is called off, so two attacks never share the floor. */
function nextPhase({ level }: GameState, fight: Fight, boss: Enemy, events: Events): void {
  fight.phase++;
  fight.attacks = 0;
  fight.strikeTicks.fill(0);
  fight.landingTick = 0;
  fight.shieldedUntilTick = level.ticks + PHASE_CHANGE_TICKS;
  fight.nextAttackTick = level.ticks + (PHASE_CHANGE_TICKS >> 1);
  fight.husks.push(tileCentre(boss));
  events.emit("phase-began", NOBODY, boss.x, boss.y, fight.phase + 1, boss.kind);
}

function win({ level, players }: GameState, fight: Fight, events: Events): void {
  openRoom(level, fight, events);
  for (const player of players) {
    if (player.isAbsent) continue;
    player.score += BOSS_PRIZE;
    events.emit("prize-paid", player.index, player.x, player.y, BOSS_PRIZE);
  }
}
