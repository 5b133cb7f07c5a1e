import { clamp } from "#engine/maths.ts";
import type { HurtCause } from "../content/hurt-causes.ts";
import { raised } from "../content/night/conditions.ts";
import { CRITICAL_VIBE, DRAIN_TICKS, HURT_FLASH_TICKS, LOW_VIBE, MAX_VIBE, PEAK_VIBE } from "../content/numbers.ts";
import type { EventKind, Events } from "./events.ts";
import { blockHit } from "./night/blocks.ts";
import { halveHype } from "./night/hype.ts";
import { countHarm } from "./night/totals.ts";
import type { Player } from "./state.ts";

export type VibeState = "peak-time" | "steady" | "burning-out";

export function vibeStateOf(vibe: number): VibeState {
  return vibe > PEAK_VIBE ? "peak-time" : vibe < LOW_VIBE ? "burning-out" : "steady";
}

export function isWrecked(player: Player): boolean {
  return player.vibe === 0;
}

/** Neither wrecked, absent nor catching up. */
export function isInPlay(player: Player): boolean {
  return player.vibe > 0 && !player.isAbsent && !player.isCatchingUp;
}

/** What is reported when vibe falls below a mark, and when it comes back up to it. */
const MARKS: readonly { readonly vibe: number; readonly falling: EventKind; readonly rising?: EventKind }[] = [
  { vibe: PEAK_VIBE + 1, falling: "peak-time-ended", rising: "peak-time-began" },
  { vibe: LOW_VIBE, falling: "vibe-low", rising: "vibe-recovered" },
  { vibe: 350, falling: "vibe-fading" },
  { vibe: CRITICAL_VIBE, falling: "vibe-critical" },
  { vibe: 80, falling: "vibe-last-gasp" },
  { vibe: 1, falling: "player-wrecked" },
];

export function changeVibe(player: Player, change: number, events: Events): void {
  const before = player.vibe;
  const after = clamp(before + change, 0, MAX_VIBE);
  player.vibe = after;
  // By index, since this runs too seldom for V8 to do away with an iterator.
  for (let index = 0, mark = MARKS[0]; mark; mark = MARKS[++index]) {
    const { vibe, falling, rising } = mark;
    if (before >= vibe && after < vibe) events.emit(falling, player.index, player.x, player.y);
    if (rising && before < vibe && after >= vibe) events.emit(rising, player.index, player.x, player.y);
  }
}

export function drainVibe(player: Player, events: Events): void {
  if (++player.drainTicks * (100 + (player.night?.conditions.drainPercent ?? 0)) < DRAIN_TICKS * 100) return;
  player.drainTicks = 0;
  changeVibe(player, -1, events);
  if (isWrecked(player)) player.lastHurtBy = null;
}

export function wasJustHurt(player: Player): boolean {
  return player.hurtTicks === HURT_FLASH_TICKS;
}

export function hurtPlayer(player: Player, plainDamage: number, cause: HurtCause, events: Events): void {
  const damage = Math.round(raised(plainDamage, player.night?.conditions.hurtPercent ?? 0));
  if (player.night) {
    if (blockHit(player, player.night, events)) return;
    halveHype(player, player.night, events);
    countHarm(player.night.totals, cause, Math.min(damage, player.vibe));
  }
  player.hurtTicks = HURT_FLASH_TICKS;
  player.lastHurtBy = cause;
  events.emitAt("player-hurt", player.index, player, damage, cause);
  changeVibe(player, -damage, events);
}

export function breatheDust(player: Player, damage: number, events: Events): void {
  player.hurtTicks = HURT_FLASH_TICKS;
  if (player.night) countHarm(player.night.totals, "dust", Math.min(damage, player.vibe));
  events.emit("dust-raised", player.index, player.x, player.y, damage);
  changeVibe(player, -damage, events);
  if (isWrecked(player)) player.lastHurtBy = null;
}
