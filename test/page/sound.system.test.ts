import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pressedKey } from "#arcade/scene.ts";
import type { Session } from "#arcade/session.ts";
import { airhorn } from "#audio/airhorn.ts";
import { renderTrack, trackOf } from "#audio/music/track.ts";
import { samplesIn } from "#audio/pcm.ts";
import type { Sound } from "#audio/sound.ts";
import { decodeWav } from "#audio/wav.ts";
import { menuTrack } from "#fire-nation/view/music/tracks.ts";
import { allLines } from "#gauntlet/agents/announcer/lines.ts";
import { drawText } from "#screen/text.ts";
import { type BrowserPlayer, DESKTOP, PHONE, visit } from "#test/support/browser.ts";
import { run } from "#test/support/command.ts";
import { scratchFolder } from "#test/support/scratch.ts";
import { until } from "#test/support/until.ts";
import { pageArcade } from "./support.ts";

/** The page's own graph, rendered to memory in place of a loudspeaker, and a voice that takes notes. */
function recordSound() {
  globalThis.spoken = [];
  speechSynthesis.speak = ({ text, rate, pitch }) => text && globalThis.spoken.push({ text, rate, pitch });
  globalThis.AudioContext = class extends OfflineAudioContext {
    state = "running";
    constructor({ sampleRate }) {
      super(1, 1.5 * sampleRate, sampleRate);
      globalThis.recorder = this;
    }
    async resume() {}
  };
}

const spokenTo = ({ page }: BrowserPlayer) => page.evaluate(() => globalThis.spoken);

/** All that the page plays before it says "Done". */
async function heardBy(player: BrowserPlayer) {
  await until(async () => (await spokenTo(player)).at(-1)?.text === "Done");
  const text = await player.page.evaluate(
    async () => `${(await globalThis.recorder.startRendering()).getChannelData(0)}`,
  );
  return text.split(",").map(Number);
}

/** Enter makes these sounds, and then says "Done". */
const sounding = (make: (sound: Sound) => void) => (session: Session) =>
  session.show<void>(() => ({
    draw: (canvas) => void drawText(canvas, 0, 0, "Ready", 0xffffff),
    input(event) {
      if (pressedKey(event) !== "enter") return;
      make(session.seat.sound);
      session.seat.sound.say("Done");
    },
  }));

const largestGap = (wanted: Float32Array, heard: number[]) =>
  wanted.reduce((most, level, i) => Math.max(most, Math.abs(level - heard[i])), 0);

test("from the first touch, the page's airhorn is that of `airhorn --out`, and it speaks each line", async (context) => {
  const lines = allLines();
  const arcade = await pageArcade(
    sounding((sound) => {
      sound.play(airhorn);
      for (const line of lines) sound.say(line);
    }),
  );
  const player = await visit(context, arcade.url, { ...PHONE, prepare: recordSound });
  await player.tapOn("Play alone");
  await player.sees("Ready");
  await player.tapButton("Enter");
  const heard = await heardBy(player);

  const file = join(scratchFolder(), "horn.wav");
  run(["airhorn", "--out", file]);
  const written = renderTrack(trackOf(decodeWav(readFileSync(file))));
  expect(written.length).toBe(samplesIn(1160));
  // Two steps of a 16-bit sample.
  expect(largestGap(written, heard)).toBeLessThan(2 / 32_768);
  const voice = { rate: expect.closeTo(0.9), pitch: expect.closeTo(0.6) };
  expect(await spokenTo(player)).toEqual([...lines, "Done"].map((text) => ({ text, ...voice })));
});

test("the page plays Fire Nation's music from its notes, at the place where the game is", async (context) => {
  const arcade = await pageArcade(sounding((sound) => sound.playMusic(menuTrack(), 5000)));
  const player = await visit(context, arcade.url, { ...DESKTOP, prepare: recordSound });
  await player.sees("Play alone");
  await player.press("p");
  await player.sees("Ready");
  await player.press("Enter");
  const heard = await heardBy(player);

  // From after its fade in, and across the joins of its blocks.
  const wanted = new Float32Array(samplesIn(200));
  menuTrack().addTo(wanted, samplesIn(5050));
  expect(Math.max(...wanted)).toBeGreaterThan(0.02);
  expect(largestGap(wanted, heard.slice(samplesIn(50)))).toBeLessThan(2 / 32_768);
});

test("the sound link plays the game of a player on SSH, and shows none of it", async (context) => {
  const arcade = await pageArcade();
  const player = await arcade.enter();
  const answer = (words: string, keys: string) => player.sees(words).finally(() => player.type(keys));
  await answer("LOBBY", "n");
  await answer("YOUR PASS", "h");
  const card = await answer("/listen#", "q");
  const ear = await visit(context, arcade.url + /listen#[\w-]+/.exec(card), { ...DESKTOP, prepare: recordSound });
  await ear.page.getByRole("button", { name: "Listen" }).click();
  await until(() => arcade.log.some((line) => line.endsWith("is listening")));
  await ear.sees("Listening.");
  await answer("YOUR PASS", "\r");
  await answer("LOBBY", "p");
  await answer("PLAYING", "v");
  await until(async () => (await spokenTo(ear)).length > 0);
  expect(await spokenTo(ear)).toMatchObject([{ text: "A line." }]);
  expect(await ear.page.locator(".xterm").count()).toBe(0);
});
