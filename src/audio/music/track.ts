import { SAMPLE_RATE } from "../pcm.ts";

/** A piece of music. Any stretch of it can be had at once and in any order, so one serves every listener. */
export interface Track {
  /** In samples. A loop's is infinite. */
  readonly length: number;
  /** Adds the samples from `from` on to a block. Before the start and after the end there is silence. */
  addTo(block: Float32Array, from: number): void;
}

/** Sound from a file, in mono, at the rate that it was recorded at. */
export interface Recording {
  readonly rate: number;
  readonly frames: number;
  /** From -1 to 1, for a frame that the recording has. */
  levelAt(frame: number): number;
}

/** Brings a recording to the mixer's rate as it plays, by linear interpolation. */
export function trackOf({ rate, frames, levelAt }: Recording, gain = 1): Track {
  const step = rate / SAMPLE_RATE;
  const length = Math.floor(frames / step);
  return {
    length,
    addTo(block: Float32Array, from: number): void {
      const end = Math.min(block.length, length - from);
      for (let i = Math.max(0, -from); i < end; i++) {
        const place = (from + i) * step;
        const frame = Math.floor(place);
        const before = levelAt(frame);
        const after = levelAt(Math.min(frame + 1, frames - 1));
        block[i] = (block[i] ?? 0) + gain * (before + (after - before) * (place - frame));
      }
    },
  };
}

export function renderTrack(track: Track): Float32Array {
  const samples = new Float32Array(track.length);
  track.addTo(samples, 0);
  return samples;
}
