import { airhorn } from "#audio/airhorn.ts";
import { chime, type Effect, sweep } from "#audio/sound.ts";
import type { EventKind } from "../rules/events.ts";

/** The more often a thing happens, the shorter, duller and quieter it is: a shot comes five times a second. */
export const EFFECTS: Partial<Record<EventKind, Effect>> = {
  airhorn,
  "vinyl-fired": { tones: [sweep("sine", 520, 230, 55, 0.04), sweep("noise", 5000, 2000, 25, 0.012)], lowpassHz: 2500 },
  "enemy-hit": { tones: [sweep("triangle", 260, 190, 50, 0.08)] },
  "enemy-killed": { tones: [sweep("sine", 240, 80, 90, 0.09), sweep("noise", 3000, 700, 70, 0.04)], lowpassHz: 2000 },
  "bin-hit": { tones: [sweep("triangle", 170, 120, 80, 0.11), sweep("noise", 1800, 900, 40, 0.04)], lowpassHz: 2200 },
  "bin-destroyed": { tones: [sweep("sine", 140, 40, 320, 0.18), sweep("noise", 3200, 250, 400, 0.1)], lowpassHz: 2400 },
  // A needle dragged across the record, there and back.
  "player-hurt": {
    tones: [sweep("saw", 130, 420, 60, 0.12), { ...sweep("saw", 380, 90, 110, 0.13), startMs: 45 }],
    lowpassHz: 1600,
  },
  "pickup-taken": { tones: chime([659, 988], 60, 0.1) },
  "pickup-shot": { tones: [sweep("noise", 9000, 3000, 140, 0.05), ...chime([1245, 880], 45, 0.05)], lowpassHz: 5000 },
  "rope-opened": { tones: [sweep("noise", 4000, 4000, 25, 0.05), ...chime([294, 440, 587], 70, 0.09)] },
  // The platter comes up to speed, and winds down again.
  "booth-started": { tones: [{ ...sweep("triangle", 110, 330, 260, 0.06), held: true }] },
  "booth-interrupted": { tones: [sweep("triangle", 330, 110, 200, 0.07)] },
  "level-cleared": { tones: [sweep("sine", 110, 110, 700, 0.1), ...chime([440, 659, 554, 831, 988, 1319], 85, 0.09)] },
  // Someone has pulled the plug on the turntable.
  "player-wrecked": {
    tones: [sweep("saw", 330, 28, 1300, 0.13), sweep("saw", 392, 33, 1300, 0.09), sweep("noise", 2400, 150, 600, 0.07)],
    lowpassHz: 1300,
  },

  "vinyl-bounced": { tones: [sweep("triangle", 1500, 1900, 45, 0.07)] },
  "secret-opened": { tones: [sweep("noise", 1500, 300, 220, 0.07), ...chime([392, 554, 740, 1047], 70, 0.07)] },
  "pickup-stolen": { tones: chime([988, 784, 622], 55, 0.09) },
  "pirate-escaped": { tones: [sweep("sine", 300, 1400, 220, 0.08)] },
  "loot-dropped": { tones: chime([622, 784, 988], 55, 0.09) },
  // A question rises at its end.
  "lob-thrown": { tones: [{ ...sweep("sine", 440, 880, 260, 0.07), held: true }] },
  "lob-landed": { tones: [sweep("sine", 330, 70, 140, 0.1), sweep("noise", 2000, 500, 90, 0.04)], lowpassHz: 1800 },
  // Dust on a record.
  "mites-hatched": {
    tones: [0, 45, 70, 130, 165].map((startMs) => ({ ...sweep("noise", 7000, 5000, 15, 0.09), startMs })),
  },
  "shards-spat": { tones: [sweep("noise", 8000, 2500, 160, 0.06), sweep("triangle", 1100, 700, 120, 0.05)] },
  "boss-met": {
    tones: [82, 116].map((hz) => ({ ...sweep("saw", hz, hz * 0.94, 1000, 0.1), held: true })),
    lowpassHz: 900,
  },
  "boss-jumped": {
    tones: [sweep("sine", 1200, 300, 150, 0.08), { ...sweep("sine", 300, 1200, 150, 0.08), startMs: 150 }],
  },
  "boss-exposed": { tones: [{ ...sweep("saw", 260, 50, 500, 0.11), held: true }], lowpassHz: 1200 },
  "boss-rebounded": { tones: [sweep("square", 147, 147, 70, 0.07)], lowpassHz: 1400 },
  "boss-defeated": {
    tones: [sweep("sine", 110, 30, 900, 0.16), sweep("noise", 5000, 200, 1000, 0.09)],
    lowpassHz: 3000,
  },
  // A bolt is shot.
  "room-sealed": {
    tones: [sweep("noise", 1800, 400, 180, 0.1), { ...sweep("sine", 130, 35, 350, 0.18), startMs: 150 }],
    lowpassHz: 2000,
  },
  // A baton on a music stand, so that the warning can be heard as well as seen.
  "attack-marked": {
    tones: [0, 120].map((startMs) => ({ ...sweep("square", 1250, 1100, 35, 0.06), startMs })),
    lowpassHz: 3000,
  },
  "attack-struck": {
    tones: [sweep("sine", 170, 45, 260, 0.15), sweep("noise", 4500, 600, 220, 0.07)],
    lowpassHz: 2600,
  },
  "phase-began": {
    tones: [98, 147].map((hz) => ({ ...sweep("saw", hz, hz * 2.4, 900, 0.08), held: true })),
    lowpassHz: 1400,
  },
  "prize-paid": { tones: chime([523, 784, 659, 1047, 1319, 1568], 80, 0.08) },
  "enemy-stunned": { tones: chime([1760, 1480, 1760, 1480], 90, 0.04) },
  "booth-refused": { tones: [{ ...sweep("square", 98, 98, 220, 0.06), held: true }], lowpassHz: 900 },
  "booth-woke": { tones: [{ ...sweep("triangle", 110, 660, 500, 0.08), startMs: 700, held: true }] },
  // Fingers walking through sleeves.
  "dig-started": {
    tones: [0, 110, 210, 300].map((startMs) => ({ ...sweep("noise", 2600, 1400, 45, 0.1), startMs })),
    lowpassHz: 3000,
  },
  "dig-finished": { tones: chime([523, 698, 1047], 70, 0.09) },
  "treasure-entered": { tones: chime([784, 1175, 988, 1568, 1319, 1976], 55, 0.07) },
  "treasure-ticked": { tones: [sweep("square", 880, 880, 60, 0.06)], lowpassHz: 2500 },
  "treasure-escaped": { tones: chime([587, 880, 740, 1175, 1480], 70, 0.09) },
  // The shutter comes down.
  "treasure-closed": {
    tones: [sweep("noise", 1200, 500, 350, 0.08), { ...sweep("sine", 120, 40, 300, 0.18), startMs: 320 }],
    lowpassHz: 1800,
  },
  "morp-squeaked": {
    tones: [sweep("sine", 1400, 2300, 70, 0.06), { ...sweep("sine", 2100, 1200, 110, 0.06), startMs: 80 }],
  },
  // Up the shaft, and the bell.
  "lift-arrived": {
    tones: [sweep("triangle", 140, 520, 160, 0.08), { ...sweep("sine", 1319, 1319, 420, 0.08), startMs: 150 }],
  },
  "laser-flickered": {
    tones: [0, 300]
      .map((startMs) => ({ ...sweep("square", 1900, 1700, 45, 0.04), startMs }))
      .concat({ ...sweep("saw", 1500, 180, 160, 0.05), startMs: 600 }),
    lowpassHz: 3200,
  },
  "stacks-rolled": {
    tones: [sweep("noise", 500, 250, 160, 0.06), { ...sweep("sine", 95, 55, 110, 0.08), startMs: 130 }],
    lowpassHz: 900,
  },
  // A click, and the slats rattle up.
  "pedal-trodden": {
    tones: [
      sweep("square", 220, 110, 40, 0.07),
      ...[90, 150, 205, 255, 300, 340].map((startMs) => ({
        ...sweep("noise", 1500 + 6 * startMs, 1200, 35, 0.1),
        startMs,
      })),
    ],
    lowpassHz: 3500,
  },
  "case-pushed": {
    tones: [sweep("noise", 700, 400, 140, 0.07), sweep("triangle", 75, 90, 140, 0.08)],
    lowpassHz: 1000,
  },
  "case-hit": { tones: [sweep("square", 310, 250, 45, 0.05)], lowpassHz: 1600 },
  "case-broken": {
    tones: [sweep("noise", 4200, 400, 260, 0.09), ...chime([466, 311, 208], 55, 0.08)],
    lowpassHz: 3000,
  },
  // A long topple, and a small slap.
  "cardboard-fell": {
    tones: [
      { ...sweep("sine", 880, 160, 380, 0.08), held: true },
      { ...sweep("noise", 1400, 500, 70, 0.12), startMs: 380 },
    ],
  },
  // Ex-cuse me.
  "player-tagged": { tones: chime([740, 988, 740, 988], 80, 0.09) },
  "tag-passed": { tones: chime([988, 740], 70, 0.09) },
  "tag-ended": { tones: chime([554, 440, 330], 80, 0.07) },
  "player-joined": { tones: chime([392, 587], 90, 0.09) },
  "player-left": { tones: chime([587, 392], 90, 0.09) },
  // The plug goes back in.
  "player-revived": { tones: [{ ...sweep("saw", 40, 392, 600, 0.1), held: true }], lowpassHz: 1500 },
  ending: { tones: [sweep("sine", 110, 110, 2000, 0.08), ...chime([330, 494, 554, 740, 659, 988, 1109], 220, 0.07)] },
};
