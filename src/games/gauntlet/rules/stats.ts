import { CLASS_IDS, CLASSES, type ClassId, type PlayerClass } from "../content/classes.ts";
import { MOST_FIRE_PERCENT } from "../content/night/numbers.ts";
import { RUSH } from "../content/night/powers.ts";
import {
  BURNING_OUT_SPEED_FACTOR,
  FIRE_EVERY_MS,
  PEAK_TIME_VINYL_FACTOR,
  PLAYER_SPEED,
  VINYL_SPEED,
} from "../content/numbers.ts";
import type { NightPlayer } from "./night/state.ts";
import type { Player } from "./state.ts";
import { type VibeState, vibeStateOf } from "./vibe.ts";

/** What a player can do just now. Speeds are in tiles a second. */
export interface Stats extends Pick<PlayerClass, "vinylDamage" | "soundDamageFactor" | "ignoresShazam"> {
  readonly speed: number;
  readonly fireEveryMs: number;
  readonly vinylSpeed: number;
}

const VIBE_STATES: readonly VibeState[] = ["peak-time", "steady", "burning-out"];

/** Each is made once, so that a tick of Arcade allocates none. */
const PLAIN_STATS = new Map(CLASS_IDS.map((id) => [id, VIBE_STATES.map((vibe) => createStats(id, vibe))]));

/** Whatever changes a player's powers does it here. Name a `vibe` to ask what they would be with it. */
export function statsOf(player: Player, vibe: VibeState = vibeStateOf(player.vibe)): Stats {
  const plain = PLAIN_STATS.get(player.class)?.[VIBE_STATES.indexOf(vibe)] ?? createStats(player.class, vibe);
  return player.night ? quickened(plain, player.night) : plain;
}

/** With what joins, the floor and Rush add. */
function quickened(plain: Stats, { set, conditions, charges: { rush } }: NightPlayer): Stats {
  const firePercent = Math.min(MOST_FIRE_PERCENT, set.firePercent + conditions.firePercent + rush * RUSH.firePercent);
  if (firePercent === 0) return plain;
  const speed = (plain.speed * (100 + rush * RUSH.walkPercent)) / 100;
  const fireEveryMs = (plain.fireEveryMs * 100) / (100 + firePercent);
  const { vinylSpeed, vinylDamage, soundDamageFactor, ignoresShazam } = plain;
  return { speed, fireEveryMs, vinylSpeed, vinylDamage, soundDamageFactor, ignoresShazam };
}

function createStats(id: ClassId, vibe: VibeState): Stats {
  const { speedFactor, vinylDamage, soundDamageFactor, ignoresShazam } = CLASSES[id];
  const speed = PLAYER_SPEED * speedFactor * (vibe === "burning-out" ? BURNING_OUT_SPEED_FACTOR : 1);
  const vinylSpeed = VINYL_SPEED * (vibe === "peak-time" ? PEAK_TIME_VINYL_FACTOR : 1);
  return { speed, fireEveryMs: FIRE_EVERY_MS, vinylSpeed, vinylDamage, soundDamageFactor, ignoresShazam };
}
