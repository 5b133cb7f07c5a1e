import type { Effect, Sound, Tone } from "#audio/sound.ts";
import { chime, sweep } from "#audio/sound.ts";
import { NOBODY } from "#engine/events.ts";
import type { SceneId } from "#gauntlet/content/night/records.ts";
import { SCENE_IDS } from "#gauntlet/content/night/records.ts";
import type { Events } from "#gauntlet/rules/events.ts";

function later(startMs: number, tone: Tone): Tone {
  return { ...tone, startMs };
}

/** Each power's own. Those that come with every shot or kill are hardly louder than a shot. */
export const POWER_SOUNDS: Readonly<Record<SceneId, Effect>> = {
  // Glass.
  disco: { tones: [sweep("sine", 2600, 3100, 45, 0.04), later(20, sweep("sine", 3900, 3900, 40, 0.025))] },
  soul: { tones: [sweep("sine", 523, 659, 130, 0.05)] },
  // A slapped string.
  funk: { tones: [sweep("saw", 165, 82, 170, 0.13), sweep("noise", 4000, 1500, 25, 0.05)], lowpassHz: 1400 },
  // A short scratch, backwards.
  "hip hop": { tones: [sweep("saw", 180, 620, 50, 0.04)], lowpassHz: 1800 },
  // A bent note.
  jazz: { tones: [{ ...sweep("triangle", 622, 622, 90, 0.05), scoopSemitones: 4 }] },
  // A kick drum, and its hat.
  house: { tones: [sweep("sine", 150, 42, 200, 0.2), later(120, sweep("noise", 9000, 9000, 35, 0.035))] },
  techno: { tones: [sweep("square", 1400, 350, 45, 0.035)], lowpassHz: 3000 },
  // A snare, chopped.
  jungle: { tones: [0, 35, 70].map((startMs) => later(startMs, sweep("noise", 4200, 2400, 28, 0.05))) },
  hardcore: { tones: [196, 199].map((hz) => sweep("saw", hz, hz * 2, 90, 0.035)), lowpassHz: 2200 },
  // A heavy plate, set down.
  "white labels": { tones: [sweep("sine", 90, 55, 220, 0.1), sweep("noise", 6000, 6000, 12, 0.03)] },
  reggae: { tones: [0.05, 0.025, 0.012].map((gain, nth) => later(nth * 110, sweep("triangle", 440, 415, 45, gain))) },
};

/** By an event's kind, or its kind and subject. */
export const NIGHT_SOUNDS: Readonly<Record<string, Effect>> = {
  // Sleeves dealt on to a counter.
  "pick-opened": {
    tones: [0, 90, 180].map((startMs) => later(startMs, sweep("noise", 2200, 900, 60, 0.09))),
    lowpassHz: 2600,
  },
  "record-kept": { tones: [sweep("noise", 1500, 3500, 110, 0.05), ...chime([392, 587, 784], 70, 0.08)] },
  "grail-kept": { tones: chime([1175, 1568, 1976, 2349], 90, 0.06) },
  "offers-passed": { tones: [sweep("triangle", 294, 196, 160, 0.07)] },
  "blend-made": { tones: [sweep("saw", 220, 330, 450, 0.06), sweep("saw", 495, 332, 450, 0.06)], lowpassHz: 1800 },
  "artist-called right": { tones: chime([659, 831, 988, 1319], 75, 0.09) },
  "artist-called wrong": {
    tones: [110, 117].map((hz) => ({ ...sweep("saw", hz, hz * 0.8, 450, 0.07), held: true })),
    lowpassHz: 900,
  },
  // Feet, going down.
  "stairs-taken": {
    tones: [170, 145, 120, 100].map((hz, nth) => later(nth * 90, sweep("sine", hz, hz / 2, 70, 0.14))),
  },
  // The landlord's bell.
  "last-orders": {
    tones: [0, 220, 440].flatMap((startMs) =>
      [1568, 2217].map((hz) => later(startMs, sweep("sine", hz, hz, 380, 0.07))),
    ),
  },
  "last-orders-near": { tones: [1568, 2217].map((hz) => sweep("sine", hz, hz, 380, 0.05)) },
  // Castors.
  "booth-moved": { tones: [sweep("noise", 500, 250, 350, 0.1), sweep("square", 900, 1200, 90, 0.02)], lowpassHz: 1500 },
  // A bolt, shot home.
  "lock-in-won": { tones: [sweep("noise", 3000, 1200, 90, 0.08), later(110, sweep("square", 140, 70, 80, 0.1))] },
  "lock-in-lost": { tones: [sweep("triangle", 330, 220, 220, 0.05)] },
  "hype-rose": { tones: chime([880, 1319], 40, 0.05) },
  ...Object.fromEntries(
    SCENE_IDS.flatMap((scene) => ["power-used", "burst"].map((kind) => [`${kind} ${scene}`, POWER_SOUNDS[scene]])),
  ),
};

export const BROWSE_SOUND: Effect = { tones: [sweep("noise", 2600, 1400, 45, 0.08)], lowpassHz: 3000 };

const KINDS_HEARD = new Set(Object.keys(NIGHT_SOUNDS).map((key) => key.split(" ")[0]));

/** Plays what the floor and these players' records did in one tick, each sound once. Four bags at a time would be a din. */
export function playNightSounds(sound: Sound, events: Events, players: readonly number[]): void {
  const played: Effect[] = [];
  for (const { kind, subject, player } of events) {
    if (!KINDS_HEARD.has(kind) || (player !== NOBODY && !players.includes(player))) continue;
    const effect = NIGHT_SOUNDS[`${kind} ${subject}`] ?? NIGHT_SOUNDS[kind];
    if (!effect || played.includes(effect)) continue;
    played.push(effect);
    sound.play(effect);
  }
}
