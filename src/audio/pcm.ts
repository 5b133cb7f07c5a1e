/** All sound is mono at this rate: floats from -1 to 1 until it leaves as 16-bit little-endian PCM. */
export const SAMPLE_RATE = 44_100;
export const BYTES_PER_SAMPLE = 2;

export function samplesIn(ms: number): number {
  return Math.round((ms * SAMPLE_RATE) / 1000);
}
