import * as v from "valibot";
import type { Session } from "#arcade/session.ts";
import { MOVE_STYLES, type MoveStyle } from "#input/move-stick.ts";
import type { Format } from "#store/format.ts";
import { SavedSettings } from "#store/saved-settings.ts";
import { numberIn, wholeNumberIn } from "#store/schemas.ts";
import type { Store } from "#store/store.ts";
import { CLASS_IDS, type ClassId, DEFAULT_CLASS } from "../content/classes.ts";
import type { Mode } from "../content/night/numbers.ts";
import { MODES } from "../content/night/numbers.ts";
import { TOP_PITCH } from "../content/night/pitch.ts";
import { BINDINGS, type Bindings, KEY_PRESETS } from "./keymaps.ts";

export const ZOOMS = ["auto", 1, 2, 3] as const;
export const POINTER_KINDS = ["auto", "mouse", "touch"] as const;

export interface GauntletSettings {
  readonly movement: MoveStyle;
  /** A terminal reports a finger just as it does a mouse. */
  readonly pointer: (typeof POINTER_KINDS)[number];
  readonly zoom: (typeof ZOOMS)[number];
  readonly voice: boolean;
  readonly bindings: Bindings;
}

/** What the cabinet remembers of a player from one run to the next. */
export interface PlayerProgress {
  readonly class: ClassId;
  /** The one that the title shows. */
  readonly mode: Mode;
  readonly initials: string;
  readonly deepestLevel: number;
  /** The pitch last chosen, and the highest that a win has opened. */
  readonly pitch: number;
  readonly openPitch: number;
  /** The things that have been explained. */
  readonly met: readonly string[];
}

const SETTINGS: Format<GauntletSettings> = {
  file: "gauntlet-settings.json",
  version: 1,
  schema: v.looseObject({
    movement: v.optional(v.picklist(MOVE_STYLES), "glide"),
    pointer: v.optional(v.picklist(POINTER_KINDS), "auto"),
    zoom: v.optional(v.picklist(ZOOMS), "auto"),
    voice: v.optional(v.boolean(), true),
    bindings: v.optional(BINDINGS, KEY_PRESETS.WASD),
  }),
};

const PROGRESS: Format<PlayerProgress> = {
  file: "gauntlet-progress.json",
  version: 1,
  schema: v.looseObject({
    class: v.optional(v.picklist(CLASS_IDS), DEFAULT_CLASS),
    mode: v.fallback(v.picklist(MODES), "arcade"),
    initials: v.optional(v.string(), "---"),
    deepestLevel: v.optional(numberIn(1, Number.MAX_SAFE_INTEGER), 1),
    pitch: v.fallback(wholeNumberIn(0, TOP_PITCH), 0),
    openPitch: v.optional(wholeNumberIn(0), 0),
    met: v.optional(v.array(v.string()), []),
  }),
};

export interface Profile {
  readonly settings: SavedSettings<GauntletSettings>;
  readonly progress: SavedSettings<PlayerProgress>;
  /** The style and the pitch in use, which a flag may set for one session. */
  movement: MoveStyle;
  pitch: number;
}

export async function openProfile({ seat: { store }, settings: shared }: Session): Promise<Profile> {
  const [settings, progress] = await Promise.all([
    new SavedSettings(store, SETTINGS).load(),
    new SavedSettings(store, PROGRESS).load(),
    shared.loaded,
  ]);
  return { settings, progress, movement: settings.value.movement, pitch: progress.value.pitch };
}

export function setMovement(profile: Profile, movement: MoveStyle): void {
  profile.movement = movement;
  profile.settings.change({ movement });
}

export function setPitch(profile: Profile, pitch: number): void {
  profile.pitch = pitch;
  profile.progress.change({ pitch });
}

export function isPitchOpen({ progress }: Profile, pitch: number): boolean {
  return pitch <= progress.value.openPitch;
}

/** Says whether a win at this pitch opened the next. */
export function openNextPitch({ progress }: Profile, won: number): boolean {
  if (won !== progress.value.openPitch || won === TOP_PITCH) return false;
  progress.change(({ openPitch }) => ({ openPitch: Math.max(openPitch, won + 1) }));
  return true;
}

/** A level that a flag leapt to leads no deeper. */
export function noteCleared({ progress }: Profile, level: number): void {
  if (level === progress.value.deepestLevel)
    progress.change(({ deepestLevel }) => ({ deepestLevel: Math.max(deepestLevel, level + 1) }));
}

/** Opens to one player every pitch and level that another has. Resolves to whether that was saved. */
export async function addOpenings(from: Store, into: Store): Promise<boolean> {
  const other = await from.load(PROGRESS);
  if (!other) return true;
  return into.update(PROGRESS, (own) => ({
    ...(own ?? other),
    openPitch: Math.max(own?.openPitch ?? 0, other.openPitch),
    deepestLevel: Math.max(own?.deepestLevel ?? 1, other.deepestLevel),
  }));
}

const LATER_STARTS = [4, 7, 10];

export function unlockedStarts({ deepestLevel }: PlayerProgress): number[] {
  return LATER_STARTS.filter((level) => level <= deepestLevel);
}
