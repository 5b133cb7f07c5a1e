import { TrackPlayer } from "./music/track-player.ts";
import { samplesIn } from "./pcm.ts";

interface Voice {
  readonly samples: Float32Array;
  position: number;
  /** Where it stops: before the end of its samples, once it has been cut. */
  end: number;
}

export const MAX_EFFECTS = 12;
/** A voice that is cut fades over this, since a sudden stop is a click. */
const FADE_SAMPLES = samplesIn(5);
/** How far effects and music step back while a line is spoken. */
export const DUCKED_GAIN = 0.6;
const DUCK_STEP = 1 / samplesIn(60);
/** Levels below this pass through the limiter unchanged. */
const KNEE = 0.8;

/** Sums effects, music and one line of speech. It reads no clock: it moves on as far as it is read. */
export class Mixer {
  readonly music: TrackPlayer = new TrackPlayer();
  volume = 1;
  #effects: Voice[] = [];
  #lines: Voice[] = [];
  #effectsGain = 1;

  get isSilent(): boolean {
    return this.#effects.length === 0 && this.#lines.length === 0 && this.music.isSilent;
  }

  /** When every voice is taken, the effect nearest its end gives way, so a long blast outlasts a hail of shots. */
  play(samples: Float32Array): void {
    const sounding = this.#effects.filter((voice) => samplesLeft(voice) > FADE_SAMPLES);
    if (sounding.length >= MAX_EFFECTS) cut(sounding.reduce((a, b) => (samplesLeft(b) < samplesLeft(a) ? b : a)));
    this.#effects = [...this.#effects.filter(isSounding), { samples, position: 0, end: samples.length }];
  }

  speak(samples: Float32Array): void {
    this.cutSpeech();
    this.#lines.push({ samples, position: 0, end: samples.length });
  }

  cutSpeech(): void {
    this.#lines.forEach(cut);
    this.#lines = this.#lines.filter(isSounding);
  }

  cutAll(): void {
    this.music.cut();
    this.cutSpeech();
    this.#effects.forEach(cut);
    this.#effects = this.#effects.filter(isSounding);
  }

  /** `atMs` is when the first sample will be heard. */
  read(count: number, atMs = 0): Float32Array {
    const mix = new Float32Array(count);
    this.music.addTo(mix, atMs);
    for (const voice of this.#effects) addVoice(mix, voice);
    this.#duck(mix);
    for (const voice of this.#lines) addVoice(mix, voice);
    this.#effects = this.#effects.filter(isSounding);
    this.#lines = this.#lines.filter(isSounding);
    for (let i = 0; i < count; i++) mix[i] = limit(mix[i] ?? 0) * this.volume;
    return mix;
  }

  #duck(effects: Float32Array): void {
    const step = this.#lines.length > 0 ? -DUCK_STEP : DUCK_STEP;
    for (let i = 0; i < effects.length; i++) {
      this.#effectsGain = Math.max(DUCKED_GAIN, Math.min(1, this.#effectsGain + step));
      effects[i] = (effects[i] ?? 0) * this.#effectsGain;
    }
  }
}

function samplesLeft(voice: Voice): number {
  return voice.end - voice.position;
}

function isSounding(voice: Voice): boolean {
  return samplesLeft(voice) > 0;
}

function cut(voice: Voice): void {
  voice.end = voice.position === 0 ? 0 : Math.min(voice.end, voice.position + FADE_SAMPLES);
}

function addVoice(mix: Float32Array, voice: Voice): void {
  const left = samplesLeft(voice);
  const count = Math.min(mix.length, left);
  for (let i = 0; i < count; i++) {
    mix[i] = (mix[i] ?? 0) + (voice.samples[voice.position + i] ?? 0) * Math.min(1, (left - i) / FADE_SAMPLES);
  }
  voice.position += count;
}

export function limit(level: number): number {
  const excess = Math.abs(level) - KNEE;
  return excess <= 0 ? level : Math.sign(level) * (KNEE + (1 - KNEE) * Math.tanh(excess / (1 - KNEE)));
}
