import { Alarm, type Clock } from "#arcade/clock.ts";
import { CueStream } from "#audio/cue-stream.ts";
import { MixedSound } from "#audio/mixed-sound.ts";
import type { Sink } from "#audio/paced-stream.ts";
import { BYTES_PER_SAMPLE, SAMPLE_RATE, samplesIn } from "#audio/pcm.ts";
import type { Sound } from "#audio/sound.ts";
import type { Speech } from "#audio/speech.ts";
import type { Channel } from "./channel.ts";
import { PlayerSound } from "./player-sound.ts";

/** An audio player that is starved complains and restarts late, so the gaps between sounds are sent as silence. */
const SILENCE_EVERY_MS = 40;
const SILENCE_LEAD_MS = 60;

/** OpenSSH reports what it has passed on about every 100 KB. Sound that would queue behind more than this is late. */
const MOST_UNCONSUMED_BYTES = 160 * 1024;
const MOST_BACKLOG_BYTES = samplesIn(250) * BYTES_PER_SAMPLE;
/** A listener plays no faster than the clock, so one that fell behind catches up only while it is sent nothing. */
const CATCH_UP_MS = 2500;

/** A cue behind more than this would be heard late. A whole frame of a large window is less. */
const MOST_BYTES_BEFORE_A_CUE = 64 * 1024;

/** One `listen`: the samples of an unbroken WAV stream, at the speed of the clock. */
class AudioStream {
  readonly #channel: Channel;
  readonly #clock: Clock;
  readonly #filler: Alarm;
  #writtenUntilMs = 0;
  #caughtUpMs = 0;

  constructor(channel: Channel, clock: Clock) {
    this.#channel = channel;
    this.#clock = clock;
    this.#filler = new Alarm(clock, () => this.#fill());
    channel.onClose(() => this.#filler.clear());
    this.#fill();
  }

  write(pcm: Buffer): void {
    const lengthMs = (pcm.length / BYTES_PER_SAMPLE / SAMPLE_RATE) * 1000;
    const nowMs = this.#clock.nowMs();
    this.#writtenUntilMs = Math.max(this.#writtenUntilMs, nowMs) + lengthMs;
    const { backlog, unconsumed } = this.#channel;
    if (backlog > MOST_BACKLOG_BYTES || unconsumed > MOST_UNCONSUMED_BYTES) this.#caughtUpMs = nowMs + CATCH_UP_MS;
    if (nowMs >= this.#caughtUpMs) this.#channel.write(pcm);
  }

  #fill(): void {
    const nowMs = this.#clock.nowMs();
    const gapMs = nowMs + SILENCE_LEAD_MS - Math.max(this.#writtenUntilMs, nowMs);
    this.#filler.setFor(nowMs + SILENCE_EVERY_MS);
    // While a sound is being mixed the stream runs nearly this far ahead, and silence would tear it.
    if (gapMs > SILENCE_EVERY_MS / 2) this.write(Buffer.alloc(samplesIn(gapMs) * BYTES_PER_SAMPLE));
  }
}

/** The streams of each player who has any. */
class StreamsByPlayer<Stream> {
  readonly #streams = new Map<string, Set<Stream>>();
  readonly #none: ReadonlySet<Stream> = new Set();

  of(playerId: string): ReadonlySet<Stream> {
    return this.#streams.get(playerId) ?? this.#none;
  }

  keepWhileOpen(playerId: string, stream: Stream, channel: Channel): void {
    const streams = this.#streams.get(playerId) ?? new Set();
    this.#streams.set(playerId, streams.add(stream));
    channel.onClose(() => {
      streams.delete(stream);
      if (streams.size === 0) this.#streams.delete(playerId);
    });
  }
}

/** Who is listening to which player. A player whom nobody listens to costs no mixing and no speech. */
export class AudioStreams {
  readonly #clock: Clock;
  readonly #speech: Speech;
  readonly #pcm = new StreamsByPlayer<AudioStream>();
  readonly #cues = new StreamsByPlayer<CueStream>();

  constructor(clock: Clock, speech: Speech) {
    this.#clock = clock;
    this.#speech = speech;
  }

  /** Streams the player's sound, in this session and any later one, until the channel closes. */
  add(playerId: string, channel: Channel): void {
    if (!channel.isOpen) return;
    if (channel.cue) this.#cues.keepWhileOpen(playerId, cueStreamOn(channel), channel);
    else this.#pcm.keepWhileOpen(playerId, new AudioStream(channel, this.#clock), channel);
  }

  soundOf(playerId: string): Sound {
    const pcmStreams = this.#pcm;
    const sink: Sink = {
      get state(): Sink["state"] {
        return pcmStreams.of(playerId).size > 0 ? "open" : "closed";
      },
      write(pcm: Buffer): void {
        for (const stream of pcmStreams.of(playerId)) stream.write(pcm);
      },
    };
    return new PlayerSound(new MixedSound({ sink, speech: this.#speech }), this.#clock, () => this.#cues.of(playerId));
  }
}

function cueStreamOn(channel: Channel): CueStream {
  return new CueStream({
    get isBehind(): boolean {
      return channel.backlog > MOST_BYTES_BEFORE_A_CUE;
    },
    send: (cue): void => channel.cue?.(cue),
  });
}
