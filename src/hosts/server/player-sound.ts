import type { Clock } from "#arcade/clock.ts";
import type { CueStream } from "#audio/cue-stream.ts";
import { isSongTrack } from "#audio/music/sequencer.ts";
import type { Track } from "#audio/music/track.ts";
import type { Effect, Sound } from "#audio/sound.ts";

/** A player's sound on a server: mixed for those who take PCM, and cued for those who play it themselves. */
export class PlayerSound implements Sound {
  readonly #mixed: Sound;
  readonly #clock: Clock;
  readonly #cueStreams: () => Iterable<CueStream>;
  #isClosed = false;

  constructor(mixed: Sound, clock: Clock, cueStreams: () => Iterable<CueStream>) {
    this.#mixed = mixed;
    this.#clock = clock;
    this.#cueStreams = cueStreams;
  }

  get muted(): boolean {
    return this.#mixed.muted;
  }

  set muted(muted: boolean) {
    this.#mixed.muted = muted;
    this.#hearing();
  }

  get volume(): number {
    return this.#mixed.volume;
  }

  set volume(volume: number) {
    this.#mixed.volume = volume;
    this.#hearing();
  }

  play(effect: Effect): void {
    this.#mixed.play(effect);
    for (const stream of this.#hearing()) stream.play(effect);
  }

  playMusic(track: Track, positionMs: number): void {
    this.#mixed.playMusic(track, positionMs);
    if (!isSongTrack(track)) return;
    for (const stream of this.#hearing()) stream.playMusic(track.song, positionMs, this.#clock.nowMs());
  }

  stopMusic(fadeMs: number): void {
    this.#mixed.stopMusic(fadeMs);
    for (const stream of this.#hearing()) stream.stopMusic(fadeMs);
  }

  say(line: string): void {
    this.#mixed.say(line);
    for (const stream of this.#hearing()) stream.say(line);
  }

  close(): void {
    this.stopMusic(0);
    this.#mixed.close();
    this.#isClosed = true;
  }

  /** Tells each listener the volume, if it is news to them, and returns those who can hear anything. */
  #hearing(): Iterable<CueStream> {
    if (this.#isClosed) return NOBODY;
    const volume = this.muted ? 0 : this.volume;
    for (const stream of this.#cueStreams()) stream.setVolume(volume);
    return volume > 0 ? this.#cueStreams() : NOBODY;
  }
}

const NOBODY: readonly CueStream[] = [];
