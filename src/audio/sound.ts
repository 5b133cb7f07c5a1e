import type { Track } from "./music/track.ts";

/** One oscillator's part in an effect. */
export interface Tone {
  readonly wave: "sine" | "triangle" | "square" | "saw" | "noise";
  readonly hz: number;
  /** The pitch slides to this by the tone's end. */
  readonly endHz?: number;
  readonly startMs?: number;
  readonly durationMs: number;
  /** From 0 to 1. */
  readonly gain: number;
  /** Sustains like a horn, where a tone otherwise dies away like a pluck. */
  readonly held?: boolean;
  /** Starts this many semitones flat and swoops up to pitch, as a reed does while the pressure builds. */
  readonly scoopSemitones?: number;
}

/** A sound effect, as data. */
export interface Effect {
  readonly tones: readonly Tone[];
  /** Overdrives the sum of the tones by this factor, for bite. The result stays within `peak`. */
  readonly drive?: { readonly factor: number; readonly peak: number };
  /** Rolls off the treble above this. */
  readonly lowpassHz?: number;
  /** Rolls off the bass below this. */
  readonly highpassHz?: number;
}

/** Where one player's sound goes. No call blocks, throws or prints. */
export interface Sound {
  play(effect: Effect): void;
  /**
   * Says where in a track the game is now; before its start, that is below 0. Call it every tick: that is what keeps
   * the music in step, and what brings it back after a mute or for a listener who has just come.
   */
  playMusic(track: Track, positionMs: number): void;
  stopMusic(fadeMs: number): void;
  /** Speaks one of a game's fixed lines, and cuts off the one before. Never a name or a title. */
  say(line: string): void;
  muted: boolean;
  /** From 0 to 1. */
  volume: number;
  close(): void;
}

export function sweep(wave: Tone["wave"], hz: number, endHz: number, durationMs: number, gain: number): Tone {
  return { wave, hz, endHz, durationMs, gain };
}

/** Notes in a row, each ringing on under the next. */
export function chime(pitches: readonly number[], stepMs: number, gain: number): Tone[] {
  return pitches.map((hz, i) => ({ wave: "triangle", hz, startMs: i * stepMs, durationMs: stepMs * 3, gain }));
}

/** Plays one tick's events. Each kind sounds once: eighty kills at a stroke would be one kill, eighty times as loud. */
export function playEachOnce<Kind extends string>(
  sound: Sound,
  effects: Partial<Record<Kind, Effect>>,
  events: Iterable<{ readonly kind: Kind }>,
): void {
  const kinds: Kind[] = [];
  for (const { kind } of events) {
    const effect = effects[kind];
    if (!effect || kinds.includes(kind)) continue;
    kinds.push(kind);
    sound.play(effect);
  }
}
