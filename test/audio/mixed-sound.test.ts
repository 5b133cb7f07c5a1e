import { expect, test } from "vitest";
import { airhorn } from "#audio/airhorn.ts";
import { MixedSound } from "#audio/mixed-sound.ts";
import { synthesise } from "#audio/oscillators.ts";
import { LEAD_MS } from "#audio/paced-stream.ts";
import { samplesIn } from "#audio/pcm.ts";
import { encodePcm } from "#audio/pcm-bytes.ts";
import { between, decodePcm, peak, trimmed } from "../support/samples.ts";

const hum = { tones: [{ wave: "sine", hz: 100, durationMs: 2000, gain: 0.5, held: true }] };

/** A line is a number, and is spoken as a second at that level. */
const speech = async (line) => (Number(line) ? new Float32Array(samplesIn(1000)).fill(Number(line)) : undefined);

function listen(state = "open") {
  const written = [];
  const spare = [];
  let now = 0;
  let timer = null;
  const clock = {
    nowMs: () => now,
    every(ms, action) {
      timer = { ms, action };
      return () => {
        timer = null;
      };
    },
  };
  const sink = { state, write: (pcm) => written.push(pcm) };
  const spareVoice = { say: (line) => spare.push(line), stop: () => spare.splice(0) };
  return {
    sound: new MixedSound({ sink, speech, spareVoice, clock }),
    sink,
    spare,
    hasTimer: () => timer !== null,
    stall(ms) {
      now += ms;
    },
    /** What is written while this much time passes. */
    async hear(ms) {
      await new Promise(setImmediate);
      for (const end = now + ms; now < end; timer?.action()) now += timer?.ms ?? 1;
      return decodePcm(Buffer.concat(written.splice(0)));
    },
  };
}

test("an effect arrives whole, followed by silence, and then no timer is left", async () => {
  const { sound, hear, hasTimer } = listen();
  expect(hasTimer()).toBe(false);
  sound.play(airhorn);
  const heard = await hear(3000);
  const horn = decodePcm(encodePcm(synthesise(airhorn)));
  expect(peak(horn.map((sample, i) => sample - heard[i]))).toBeLessThan(0.005);
  expect(heard.length - horn.length).toBeGreaterThan(samplesIn(200));
  expect(hasTimer()).toBe(false);
});

test("the stream stays its lead ahead of the clock, and a stall adds no delay", async () => {
  const { sound, hear, stall } = listen();
  sound.play(hum);
  expect(await hear(15)).toHaveLength(samplesIn(LEAD_MS));
  expect(await hear(600)).toHaveLength(samplesIn(600));
  stall(5000);
  expect(await hear(15)).toHaveLength(samplesIn(LEAD_MS));
  expect(LEAD_MS).toBeLessThan(100);
});

test("sound waits for an output that is opening, and is not mixed for one that is closed", async () => {
  const { sound, sink, hear, hasTimer } = listen("opening");
  sound.play(hum);
  expect(await hear(300)).toHaveLength(0);
  sink.state = "open";
  expect(peak(await hear(30))).toBeCloseTo(0.5);
  sink.state = "closed";
  expect(await hear(600)).toHaveLength(0);
  sound.play(hum);
  expect(hasTimer()).toBe(false);
});

test("a new line cuts the old one, even one that is still being synthesised", async () => {
  const { sound, hear } = listen();
  sound.say("0.1");
  expect(peak(await hear(90))).toBeCloseTo(0.1);
  sound.say("unspeakable");
  sound.say("0.4");
  sound.say("0.2");
  expect(peak(between(await hear(90), 5, 90))).toBeCloseTo(0.2);
});

test("effects step back for the announcer", async () => {
  const { sound, hear } = listen();
  sound.play(hum);
  sound.say("0.001");
  expect(peak(between(await hear(300), 100, 300))).toBeCloseTo(0.3);
});

test("muting stops everything within 5 ms, without a click, and nothing comes back", async () => {
  const { sound, hear } = listen();
  sound.play(hum);
  sound.say("0.2");
  const before = await hear(90);
  sound.say("0.3");
  sound.muted = true;
  sound.play(airhorn);
  sound.muted = false;
  const after = await hear(600);
  expect(trimmed(after).length).toBeLessThanOrEqual(samplesIn(5));
  const joined = Float32Array.of(before.at(-1), ...between(after, 0, 10));
  expect(peak(joined.subarray(1).map((sample, i) => sample - joined[i]))).toBeLessThan(0.02);
});

test("a line that cannot be mixed goes to the spare voice, which muting stops too", async () => {
  const { sound, hear, spare } = listen();
  sound.say("Trainwreck.");
  await hear(15);
  expect(spare).toEqual(["Trainwreck."]);
  sound.muted = true;
  expect(spare).toEqual([]);
});

test("volume scales the mix", async () => {
  const { sound, hear } = listen();
  sound.volume = 0.5;
  sound.play(hum);
  expect(peak(await hear(90))).toBeCloseTo(0.25);
});
