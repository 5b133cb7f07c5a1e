import { BYTES_PER_SAMPLE } from "./pcm.ts";

export function encodePcm(samples: Float32Array): Buffer {
  const pcm = Buffer.alloc(samples.length * BYTES_PER_SAMPLE);
  samples.forEach((sample, i) => {
    pcm.writeInt16LE(Math.round(Math.max(-1, Math.min(1, sample)) * 32_767), i * BYTES_PER_SAMPLE);
  });
  return pcm;
}
