import { distanceSquared } from "#engine/grid.ts";
import { TICKS_PER_SECOND } from "#engine/tick.ts";
import { ENEMIES } from "#gauntlet/content/enemies.ts";
import { DIG_TICKS } from "#gauntlet/content/finds.ts";
import { ORDERS_WARNING_TICKS } from "#gauntlet/content/night/numbers.ts";
import { REVIVE_TICKS, TREASURE_TICKS, TREASURE_WARNING_TICKS } from "#gauntlet/content/numbers.ts";
import { phaseOf } from "#gauntlet/rules/night/bosses/attacks.ts";
import type { Fight } from "#gauntlet/rules/night/bosses/state.ts";
import type { Enemy, GameState, Player, Treasure } from "#gauntlet/rules/state.ts";
import { boothBar } from "#gauntlet/rules/tiles/booth.ts";
import { isWrecked } from "#gauntlet/rules/vibe.ts";
import type { Colour } from "#screen/colour.ts";
import { INKS } from "../art/inks.ts";
import { BOOTH_GREEN, DANGER, GOLD } from "../palette.ts";

/** A labelled bar under the map. */
export interface Meter {
  readonly label: string;
  readonly fraction: number;
  readonly colour: Colour;
}

/** The one bar that matters most to this player now. */
export function meterOf({ level, players }: GameState, player: Player): Meter | null {
  if (level.treasure) return clockOf(level.treasure);
  const spotter = player.boothTicks > 0 ? player : players.find(({ boothTicks }) => boothTicks > 0);
  if (spotter) return { label: "TRAINSPOTTING...", fraction: boothBar(spotter), colour: BOOTH_GREEN };
  if (player.digTicks > 0) return { label: "DIGGING...", fraction: player.digTicks / DIG_TICKS, colour: GOLD };
  const wreck = players.find(({ reviveTicks }) => reviveTicks > 0);
  if (wreck) {
    const fraction = wreck.reviveTicks / REVIVE_TICKS;
    return { label: `REVIVING P${wreck.index + 1}...`, fraction, colour: BOOTH_GREEN };
  }
  if (isWrecked(player)) return { label: "A FRIEND CAN REVIVE YOU", fraction: 0, colour: DANGER };
  let nearest: Enemy | undefined;
  for (const boss of level.bosses) {
    if (boss.special.isRoused && (!nearest || distanceSquared(boss, player) < distanceSquared(nearest, player)))
      nearest = boss;
  }
  if (nearest) return healthOf(nearest, level.fight);
  const ticksLeft = level.floor?.ordersTicks ?? 0;
  if (ticksLeft <= 0 || ticksLeft > ORDERS_WARNING_TICKS) return null;
  const label = `LAST ORDERS IN ${`${Math.ceil(ticksLeft / TICKS_PER_SECOND)}`.padStart(2)}`;
  return { label, fraction: ticksLeft / ORDERS_WARNING_TICKS, colour: GOLD };
}

function clockOf({ ticksLeft }: Treasure): Meter {
  return {
    label: `EXIT CLOSES IN ${`${Math.ceil(ticksLeft / TICKS_PER_SECOND)}`.padStart(2)}`,
    fraction: ticksLeft / TREASURE_TICKS,
    colour: ticksLeft <= TREASURE_WARNING_TICKS ? DANGER : GOLD,
  };
}

function healthOf({ kind, hp, special: { isShielded, isHeadliner } }: Enemy, ownFight: Fight | null): Meter {
  const { name, hp: arcadeHp } = ENEMIES[kind];
  const fight = isHeadliner ? ownFight : null;
  const whole = fight?.wholeHp ?? arcadeHp;
  const title = fight
    ? `${fight.plan.title} ${fight.phase + 1}/${fight.plan.phases.length}: ${phaseOf(fight).name}`
    : name.toUpperCase();
  const label = `${title} ${isShielded ? "(immune)" : "(fire!) "}`;
  return { label, fraction: hp / (whole ?? hp), colour: isShielded ? INKS.u : DANGER };
}
