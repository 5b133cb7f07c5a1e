import type { Track } from "#audio/music/track.ts";
import { TrackPlayer } from "#audio/music/track-player.ts";
import { SAMPLE_RATE, samplesIn } from "#audio/pcm.ts";

const BLOCK_SAMPLES = samplesIn(60);
/** How far ahead the music is made: the longest that the page can be busy unheard. */
const LEAD_SAMPLES = samplesIn(240);
/** A block cannot start sooner than this. */
const START_SAMPLES = samplesIn(30);
/** A cue that is out by less than this has only been held up on the way. */
const JITTER_MS = 160;

/** Now, or at that second of the context's time. */
export function playSamples(into: AudioNode, samples: Float32Array, atSeconds = 0): AudioBufferSourceNode {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(into.context, { buffer });
  source.connect(into);
  source.start(atSeconds);
  return source;
}

/** Makes a song a block at a time. The end of each block calls for the next, since a hidden page's timers are slowed. */
export class MusicStream {
  readonly #context: AudioContext;
  readonly #into: AudioNode;
  readonly #player = new TrackPlayer();
  #cued: { readonly track: Track; readonly startMs: number } | null = null;
  /** Where the next block goes, in samples of the context's time. */
  #next = 0;

  constructor(context: AudioContext, into: AudioNode) {
    this.#context = context;
    this.#into = into;
  }

  cue(track: Track, positionMs: number): void {
    const startMs = this.#context.currentTime * 1000 - positionMs;
    if (this.#cued?.track === track && Math.abs(startMs - this.#cued.startMs) <= JITTER_MS) return;
    this.#cued = { track, startMs };
    this.#player.cue(track, startMs);
    this.#fill();
  }

  fade(ms: number): void {
    this.#cued = null;
    this.#player.fade(ms);
  }

  #fill(): void {
    const now = Math.round(this.#context.currentTime * SAMPLE_RATE);
    if (this.#next <= now) this.#next = now + START_SAMPLES;
    for (; !this.#player.isSilent && this.#next < now + LEAD_SAMPLES; this.#next += BLOCK_SAMPLES) {
      const block = new Float32Array(BLOCK_SAMPLES);
      const atSeconds = this.#next / SAMPLE_RATE;
      this.#player.addTo(block, atSeconds * 1000);
      playSamples(this.#into, block, atSeconds).onended = (): void => this.#fill();
    }
  }
}
