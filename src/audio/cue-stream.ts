import type { Cue } from "./cue.ts";
import type { Song } from "./music/song.ts";
import type { Effect } from "./sound.ts";

/** Where cues go. */
export interface CueSink {
  /** A sound that would wait behind much else is late, and is left out. */
  readonly isBehind: boolean;
  send(cue: Cue): void;
}

/** The music is cued afresh when the game is this far from where the last cue would put it, and this often anyway. */
const DRIFT_MS = 40;
const REMINDER_MS = 1000;

/** One listener's cues. It remembers what they have been told, so that little is said twice. */
export class CueStream {
  readonly #sink: CueSink;
  readonly #ids = new WeakMap<Effect | Song, number>();
  #count = 0;
  #volume: number | null = null;
  #music: { readonly song: Song; readonly startMs: number; readonly cuedMs: number } | null = null;

  constructor(sink: CueSink) {
    this.#sink = sink;
  }

  setVolume(volume: number): void {
    if (volume === this.#volume) return;
    this.#volume = volume;
    if (volume === 0) this.#music = null;
    this.#sink.send({ type: "volume", volume });
  }

  play(effect: Effect): void {
    if (this.#sink.isBehind) return;
    const id = this.#ids.get(effect);
    this.#sink.send(id === undefined ? { type: "effect", id: this.#newId(effect), effect } : { type: "effect", id });
  }

  playMusic(song: Song, positionMs: number, nowMs: number): void {
    const last = this.#music;
    const startMs = nowMs - positionMs;
    const isInStep = last?.song === song && Math.abs(startMs - last.startMs) <= DRIFT_MS;
    if (this.#sink.isBehind || (isInStep && nowMs - last.cuedMs < REMINDER_MS)) return;
    this.#music = { song, startMs, cuedMs: nowMs };
    const id = this.#ids.get(song);
    const cue = { type: "music", positionMs: Math.round(positionMs) } as const;
    this.#sink.send(id === undefined ? { ...cue, id: this.#newId(song), song } : { ...cue, id });
  }

  stopMusic(fadeMs: number): void {
    if (this.#music) this.#sink.send({ type: "stop-music", fadeMs });
    this.#music = null;
  }

  say(line: string): void {
    if (!this.#sink.isBehind) this.#sink.send({ type: "say", line });
  }

  #newId(sound: Effect | Song): number {
    this.#ids.set(sound, this.#count);
    return this.#count++;
  }
}
