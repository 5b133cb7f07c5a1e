import type { DisplayMode } from "#screen/canvas.ts";
import { ENEMIES, ENEMY_IDS, type EnemyId } from "../content/enemies.ts";
import { PICKUPS, type PickupId } from "../content/pickups.ts";
import { TILE_IDS, TILES, type TileId } from "../content/tiles.ts";
import { enemyArtIn } from "./art/enemies.ts";
import { markArtIn, NEEDLE_ICON } from "./art/fight.ts";
import type { Figure } from "./art/figure.ts";
import { PICKUP_ART } from "./art/pickups.ts";
import { TILE_ART } from "./art/tiles.ts";

export type ThingId = EnemyId | PickupId | TileId | "marks" | "tonearm";

/** One kind of thing on the map, as the panel, the tips and the legend tell of it. */
export interface Thing {
  readonly id: ThingId;
  readonly name: string;
  readonly about: string;
  readonly answer?: string;
  /** A kind of wall has none. */
  figure(mode: DisplayMode): Figure | undefined;
  /** How many there are matters. */
  readonly isCounted: boolean;
  /** It is explained when first seen: ahead of all else that is said, next, or only past level 1. A boss has a card. */
  readonly tip?: "interrupts" | "urgent" | "later";
}

/** A boss is worst, then whoever vinyl cannot stop, then whoever tags, and then it goes by the harm of a touch. */
function dangerOf(id: EnemyId): number {
  const { boss, hp, tags, touchDamage, snipingRange = 0 } = ENEMIES[id];
  return boss ? 2000 : hp === null ? 1000 : tags ? 500 : touchDamage + snipingRange;
}

function enemyThing(id: EnemyId): Thing {
  const { name, about, answer, boss } = ENEMIES[id];
  const figure = (mode: DisplayMode): Figure => enemyArtIn(mode)[id].right.still;
  return { id, name, about, answer, figure, isCounted: !boss, tip: boss ? undefined : "urgent" };
}

function pickupThing(id: PickupId): Thing {
  const { name, about, answer } = PICKUPS[id];
  return { id, name, about, answer, figure: () => PICKUP_ART[id], isCounted: true, tip: "urgent" };
}

function tileThing(id: TileId): Thing {
  const { name, about, answer, tip } = TILES[id];
  const { icon } = TILE_ART[id];
  return { id, name, about, answer, figure: () => icon, isCounted: SPAWNERS.includes(id), tip };
}

/** What a night's boss fight adds. */
const FIGHT_THINGS: readonly Thing[] = [
  {
    id: "marks",
    name: "Marked Floor",
    about: "The boss is about to strike it.",
    answer: "Get off it, and stay off.",
    figure: (mode) => markArtIn(mode).icon,
    isCounted: false,
    tip: "interrupts",
  },
  {
    id: "tonearm",
    name: "Tonearm",
    about: "Turns the floor, and strikes your ring of it.",
    answer: "Step inward or outward.",
    figure: () => NEEDLE_ICON,
    isCounted: false,
    tip: "interrupts",
  },
];

const PICKUP_IDS = Object.keys(PICKUPS) as readonly PickupId[];
const SPAWNERS: readonly TileId[] = ["bin", "crack"];
/** Easy to read off the map, so in a crowded panel they give way to an espresso. */
const MACHINERY: readonly TileId[] = ["stack", "lift", "pedal", "shutter", "flight-case", "cardboard-booth"];
const isUrgent = (id: TileId): boolean => TILES[id].tip === "urgent" && !MACHINERY.includes(id);

/** The most dangerous first, then the way on, then what can be taken, and last the furniture. */
export const THINGS: readonly Thing[] = [
  ...FIGHT_THINGS,
  ...ENEMY_IDS.toSorted((one, other) => dangerOf(other) - dangerOf(one)).map(enemyThing),
  ...SPAWNERS.map(tileThing),
  ...TILE_IDS.filter((id) => isUrgent(id) && !SPAWNERS.includes(id)).map(tileThing),
  ...PICKUP_IDS.filter((id) => PICKUPS[id].essential).map(pickupThing),
  ...PICKUP_IDS.filter((id) => !PICKUPS[id].essential).map(pickupThing),
  ...TILE_IDS.filter((id) => !isUrgent(id) && (TILES[id].answer || TILE_ART[id].icon)).map(tileThing),
];
