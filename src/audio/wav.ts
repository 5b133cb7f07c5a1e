import type { Recording } from "./music/track.ts";
import { BYTES_PER_SAMPLE, SAMPLE_RATE } from "./pcm.ts";
import { encodePcm } from "./pcm-bytes.ts";

const HEADER_BYTES = 44;

export function encodeWav(samples: Float32Array): Buffer {
  const pcm = encodePcm(samples);
  return Buffer.concat([wavHeader(pcm.length), pcm]);
}

/** For a stream. Players read the length as a signed number, and stop there: after more than six hours. */
export function endlessWavHeader(): Buffer {
  return wavHeader(0x7fff_f000);
}

function wavHeader(pcmBytes: number): Buffer {
  const header = Buffer.alloc(HEADER_BYTES);
  header.write("RIFF", 0);
  header.writeUInt32LE(HEADER_BYTES - 8 + pcmBytes, 4);
  header.write("WAVEfmt ", 8);
  header.writeUInt32LE(16, 16); // The size of the format chunk.
  header.writeUInt16LE(1, 20); // Integer PCM.
  header.writeUInt16LE(1, 22); // Channels.
  header.writeUInt32LE(SAMPLE_RATE, 24);
  header.writeUInt32LE(SAMPLE_RATE * BYTES_PER_SAMPLE, 28);
  header.writeUInt16LE(BYTES_PER_SAMPLE, 32);
  header.writeUInt16LE(BYTES_PER_SAMPLE * 8, 34);
  header.write("data", 36);
  header.writeUInt32LE(pcmBytes, 40);
  return header;
}

type ReadSample = (data: Buffer, at: number) => number;

/** By format tag (1 is integer, 3 is floating point) and bits. */
const SAMPLE_READERS: Readonly<Record<string, ReadSample>> = {
  "1/8": (data, at) => (data.readUInt8(at) - 128) / 128,
  "1/16": (data, at) => data.readInt16LE(at) / 32_767,
  "1/24": (data, at) => data.readIntLE(at, 3) / 2 ** 23,
  "1/32": (data, at) => data.readInt32LE(at) / 2 ** 31,
  "3/32": (data, at) => data.readFloatLE(at),
  "3/64": (data, at) => data.readDoubleLE(at),
};

/** This tag says that the real one comes later in the chunk. */
const EXTENSIBLE = 0xfffe;

/** Uncompressed WAV of any depth, rate and number of channels; or nothing. Samples are read as they are played. */
export function decodeWav(wav: Buffer): Recording | undefined {
  const format = chunkOf(wav, "fmt ");
  const data = chunkOf(wav, "data");
  if (!format || !data || format.length < 16) return undefined;
  const tag = format.readUInt16LE(format.readUInt16LE(0) === EXTENSIBLE && format.length >= 26 ? 24 : 0);
  const channels = format.readUInt16LE(2);
  const rate = format.readUInt32LE(4);
  const bits = format.readUInt16LE(14);
  const read = SAMPLE_READERS[`${tag}/${bits}`];
  if (!read || channels < 1 || channels > 8 || rate < 4000) return undefined;
  const levelAt = (frame: number): number => {
    let sum = 0;
    for (let channel = 0; channel < channels; channel++) sum += read(data, ((frame * channels + channel) * bits) / 8);
    return Math.max(-1, Math.min(1, sum / channels || 0));
  };
  return { rate, frames: Math.floor((data.length * 8) / (channels * bits)), levelAt };
}

/** A length past the file's end is cut to it: a program that pipes WAV out, as espeak-ng does, writes a placeholder. */
function chunkOf(wav: Buffer, name: string): Buffer | undefined {
  for (let at = 12; at + 8 <= wav.length; ) {
    const length = wav.readUInt32LE(at + 4);
    if (wav.toString("latin1", at, at + 4) === name) return wav.subarray(at + 8, at + 8 + length);
    if (wav[at] === 0) break;
    at += 8 + length + (length % 2);
  }
  return undefined;
}
