import type { Cue } from "#audio/cue.ts";
import { DUCKED_GAIN, limit } from "#audio/mixer.ts";
import { sequence } from "#audio/music/sequencer.ts";
import type { Track } from "#audio/music/track.ts";
import { samplesOf } from "#audio/oscillators.ts";
import { SAMPLE_RATE } from "#audio/pcm.ts";
import type { Effect } from "#audio/sound.ts";
import { MusicStream, playSamples } from "./music-stream.ts";

const VOICE = { rate: 0.9, pitch: 0.6, lang: "en-GB" };
/** A browser lets sound start only in one of these. A finger counts as it lifts. */
const GESTURES = ["pointerup", "touchend", "keydown", "click"];
/** The limiter's curve covers sums of up to this level. */
const HEADROOM = 4;
const CURVE_POINTS = 1025;
const DUCK_SECONDS = 0.02;

interface Output {
  readonly context: AudioContext;
  /** Effects and music go in here. */
  readonly input: GainNode;
  readonly volume: GainNode;
  readonly music: MusicStream;
}

/** The mixer's chain, in the browser's own nodes: an effect starts at once, however busy the page is. */
function openOutput(): Output {
  const context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "interactive" });
  const curve = Float32Array.from({ length: CURVE_POINTS }, (_, i) =>
    limit(HEADROOM * ((2 * i) / (CURVE_POINTS - 1) - 1)),
  );
  const input = new GainNode(context, { gain: 1 / HEADROOM });
  const volume = new GainNode(context);
  input.connect(new WaveShaperNode(context, { curve })).connect(volume).connect(context.destination);
  return { context, input, volume, music: new MusicStream(context, input) };
}

/** Plays the server's cues on the game's own oscillators, from the player's first touch or key. */
export class CuePlayer {
  readonly #playsUnseen: boolean;
  readonly #effects = new Map<number, Effect>();
  readonly #tracks = new Map<number, Track>();
  #output: Output | null = null;
  #volume = 1;
  #line: SpeechSynthesisUtterance | null = null;

  constructor({ playsUnseen }: { playsUnseen: boolean }) {
    this.#playsUnseen = playsUnseen;
    for (const type of GESTURES) addEventListener(type, () => this.#wake(), { capture: true });
    document.addEventListener("visibilitychange", () => this.#isAway && this.hush());
  }

  play(cue: Cue): void {
    if (cue.type === "effect" && cue.effect) this.#effects.set(cue.id, cue.effect);
    if (cue.type === "music" && cue.song) this.#tracks.set(cue.id, sequence(cue.song));
    if (cue.type === "volume") this.#setVolume(cue.volume);
    const output = this.#output;
    if (!output || this.#isAway) return;
    if (cue.type === "say") this.#say(cue.line);
    if (cue.type === "stop-music") output.music.fade(cue.fadeMs);
    // What is given to a context that is not running would all sound at once when it ran.
    if (output.context.state !== "running") return;
    const effect = cue.type === "effect" && this.#effects.get(cue.id);
    if (effect) playSamples(output.input, samplesOf(effect));
    const track = cue.type === "music" && this.#tracks.get(cue.id);
    if (track) output.music.cue(track, cue.positionMs);
  }

  /** Cuts off the music and the voice. */
  hush(): void {
    this.#output?.music.fade(0);
    if (this.#line) speechSynthesis.cancel();
    this.#speaking(null);
  }

  get #isAway(): boolean {
    return document.hidden && !this.#playsUnseen;
  }

  /** A phone stops the sound for a call or when it is locked, so every gesture starts it again. */
  #wake(): void {
    if (this.#output?.context.state === "running") return;
    this.#output ??= openOutput();
    this.#setVolume(this.#volume);
    void this.#output.context.resume();
    // An iPhone speaks only once it has been asked to in a gesture.
    if (!this.#line) globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  }

  #setVolume(volume: number): void {
    this.#volume = volume;
    if (this.#output) this.#output.volume.gain.value = volume;
    if (volume === 0) this.hush();
  }

  /** The browsers inside some apps have no voice. Every line is also a caption. */
  #say(text: string): void {
    if (!globalThis.speechSynthesis) return;
    const line = Object.assign(new SpeechSynthesisUtterance(text), VOICE, { volume: this.#volume });
    line.onstart = (): void => this.#speaking(line);
    line.onend = line.onerror = (): void => {
      if (this.#line === line) this.#speaking(null);
    };
    speechSynthesis.cancel();
    this.#line = line;
    speechSynthesis.speak(line);
  }

  #speaking(line: SpeechSynthesisUtterance | null): void {
    const output = this.#output;
    this.#line = line;
    output?.input.gain.setTargetAtTime((line ? DUCKED_GAIN : 1) / HEADROOM, output.context.currentTime, DUCK_SECONDS);
  }
}
