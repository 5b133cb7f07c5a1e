import { samplesOf } from "../oscillators.ts";
import { samplesIn } from "../pcm.ts";
import type { Effect } from "../sound.ts";
import { addNote, type Instrument, noteLengthOf } from "./instrument.ts";
import { type NoteToken, type Part, pitchesOf, readHits, readNotes, type Song } from "./song.ts";
import type { Track } from "./track.ts";

export interface SongTrack extends Track {
  readonly song: Song;
  /** When the song's accents fall, in order. */
  readonly accentsMs: readonly number[];
}

export function isSongTrack(track: Track): track is SongTrack {
  return "song" in track;
}

/** A note or a hit, and where it lies in the song, in samples. */
interface Placed extends Track {
  readonly start: number;
}

/** A word of a part, with its step counted from the song's start. */
interface Played extends NoteToken {
  readonly part: Part;
  readonly chord: string;
}

/** Leaves the mixer room for effects over the loudest bar. */
const SONG_GAIN = 0.75;
const ACCENT_GAIN = 1.3;
const SOFT_GAIN = 0.45;
const ECHO_GAINS = [1, 0.3, 0.1];
/** A note lets go a little before the next, so that two of one pitch are heard as two. */
const HELD_SHARE = 0.92;

/** Lays a song's notes out in time. Nothing is synthesised until its block is asked for. */
export function sequence(song: Song): SongTrack {
  const { played, steps } = unfold(song);
  const accentSteps = [...new Set(played.filter((word) => word.isAccent).map((word) => word.step))].sort(
    (a, b) => a - b,
  );
  const placed = [
    ...played.flatMap((word) =>
      "drum" in word.part
        ? placeHit(word.part.drum, msAt(song, word.step), word.pitch === "o" ? SOFT_GAIN : 1)
        : placeNotes(song, word, word.part.instrument),
    ),
    ...accentSteps.map((step) => placeHit(song.strike, msAt(song, step), 1)),
  ];
  const lap = samplesIn(msAt(song, steps));
  const end = placed.reduce((last, { start, length }) => Math.max(last, start + length), lap);
  const addLap = (block: Float32Array, from: number): void => {
    for (const sound of placed) {
      if (sound.start < from + block.length && sound.start + sound.length > from)
        sound.addTo(block, from - sound.start);
    }
  };
  return {
    song,
    accentsMs: accentSteps.map((step) => Math.round(msAt(song, step))),
    length: song.loops ? Number.POSITIVE_INFINITY : end,
    addTo(block: Float32Array, from: number): void {
      // One lap's last notes ring on into the next.
      const first = song.loops ? Math.max(0, Math.ceil((from - end) / lap)) : 0;
      const last = song.loops ? Math.floor((from + block.length) / lap) : 0;
      for (let count = first; count <= last; count++) addLap(block, from - count * lap);
    },
  };
}

function unfold({ sections, stepsPerBar }: Song): { played: Played[]; steps: number } {
  const played: Played[] = [];
  let start = 0;
  for (const section of sections) {
    const chords = section.chords.split(" ");
    for (const part of section.parts) {
      const pattern = "drum" in part ? readHits(part.hits, stepsPerBar) : readNotes(part.notes, stepsPerBar);
      for (let offset = 0; offset < chords.length * stepsPerBar; offset += pattern.steps) {
        for (const { pitch, step, steps, isAccent } of pattern.words) {
          const chord = chords[Math.floor((offset + step) / stepsPerBar)];
          if (chord) played.push({ pitch, step: start + offset + step, steps, isAccent, part, chord });
        }
      }
    }
    start += chords.length * stepsPerBar;
  }
  return { played, steps: start };
}

function msAt({ beatsPerMinute, stepsPerBeat, swing = 0 }: Song, step: number): number {
  return ((step + (step % 2) * swing) * 60_000) / (beatsPerMinute * stepsPerBeat);
}

function placeNotes(song: Song, { pitch, chord, step, steps, isAccent }: Played, instrument: Instrument): Placed[] {
  const startMs = msAt(song, step);
  const held = samplesIn((msAt(song, step + steps) - startMs) * HELD_SHARE);
  const echoMs = ((instrument.echoBeats ?? 0) * 60_000) / song.beatsPerMinute;
  return pitchesOf(pitch, chord, instrument.lowest).flatMap((key) =>
    (echoMs > 0 ? ECHO_GAINS : [1]).map((gain, echo): Placed => {
      const note = {
        instrument,
        hz: 440 * 2 ** ((key - 69) / 12),
        held,
        gain: SONG_GAIN * gain * (isAccent ? ACCENT_GAIN : 1),
      };
      return {
        start: samplesIn(startMs + echo * echoMs),
        length: noteLengthOf(note),
        addTo: (block, from): void => addNote(block, from, note),
      };
    }),
  );
}

function placeHit(drum: Effect, startMs: number, gain: number): Placed {
  return {
    start: samplesIn(startMs),
    length: samplesIn(Math.max(...drum.tones.map((tone) => (tone.startMs ?? 0) + tone.durationMs))),
    addTo(block: Float32Array, from: number): void {
      const samples = samplesOf(drum);
      const end = Math.min(block.length, samples.length - from);
      for (let i = Math.max(0, -from); i < end; i++)
        block[i] = (block[i] ?? 0) + SONG_GAIN * gain * (samples[from + i] ?? 0);
    },
  };
}
