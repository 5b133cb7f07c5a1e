import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { airhorn } from "#audio/airhorn.ts";
import { renderTrack, trackOf } from "#audio/music/track.ts";
import { synthesise } from "#audio/oscillators.ts";
import { encodePcm } from "#audio/pcm-bytes.ts";
import { decodeWav } from "#audio/wav.ts";
import { run } from "../support/command.ts";
import { between, decodePcm, hornPitches, loudness, peak } from "../support/samples.ts";
import { scratchFolder } from "../support/scratch.ts";
import { machine, needsAlsa, needsMiniaudio, needsSpeaker } from "../support/sound-machine.ts";

const quietSuccess = { status: 0, stdout: "", stderr: "" };

test("--out writes a WAV of two blasts with a breath between them", () => {
  const path = join(scratchFolder(), "horn.wav");
  expect(run(["airhorn", "--out", path])).toEqual(quietSuccess);
  const wav = readFileSync(path);
  expect([wav.readUInt32LE(4), wav.readUInt32LE(40)]).toEqual([wav.length - 8, wav.length - 44]);
  const horn = renderTrack(trackOf(decodeWav(wav)));
  expect(hornPitches(horn)).toEqual([370, 440]);
  expect(peak(between(horn, 300, 335))).toBe(0);
  expect(loudness(horn)).toBeGreaterThan(0.2);
});

test("a file that cannot be written gets one line", () => {
  const { status, stderr } = run(["airhorn", "--out", join(scratchFolder(), "missing", "horn.wav")]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^.*cannot write ".*horn\.wav": no such file or directory\n$/);
});

test("the real speaker plays it to the end", (context) => {
  needsSpeaker(context);
  const { env, heard } = machine({ card: true });
  expect(run(["airhorn"], env)).toEqual(quietSuccess);
  expect(hornPitches(heard("card.raw"))).toEqual([370, 440]);
  expect(loudness(between(heard("card.raw"), 1130, 1150))).toBeGreaterThan(0.02);
});

test.for([
  ["pw-play", ["pw-play", "paplay", "aplay"]],
  ["paplay", ["paplay", "aplay"]],
  ["aplay", ["aplay", "sox"]],
  ["sox", ["sox"]],
])("with no card, %s plays it when it is the best player there", ([best, players], context) => {
  needsAlsa(context);
  const { env, heard, install } = machine({ card: false });
  for (const player of players) install(player, `cat > ${player}.raw`);
  expect(run(["airhorn"], env)).toEqual(quietSuccess);
  expect(players.filter((player) => heard(`${player}.raw`).length > 0)).toEqual([best]);
  expect(hornPitches(heard(`${best}.raw`))).toEqual([370, 440]);
});

test("with no output at all, it says what to install", (context) => {
  needsAlsa(context);
  const { status, stdout, stderr } = run(["airhorn"], machine({ card: false }).env);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^.*no sound output works here: .*alsa-utils.*\n$/);
});

test("a speaker that plays and then crashes as it closes, as on macOS, has still played", (context) => {
  needsSpeaker(context);
  const { env, heard, text, preload } = machine({ card: true });
  const crashing = preload(
    "speaker-child",
    `require("speaker").prototype.close = () => {
       require("fs").writeFileSync(process.env.HOME + "/crashed", "yes");
       process.kill(process.pid, "SIGKILL");
     };`,
  );
  const noOther = preload("miniaudio-child", "process.exit(1);");
  expect(run(["airhorn"], { ...env, NODE_OPTIONS: `${crashing} ${noOther}` })).toEqual(quietSuccess);
  expect([text("crashed"), hornPitches(heard("card.raw"))[0]]).toEqual(["yes", 370]);
});

test("where speaker was never compiled, @audio/speaker plays every sample", (context) => {
  needsMiniaudio(context);
  const { env, heard, preload } = machine({ card: true });
  expect(run(["airhorn"], { ...env, NODE_OPTIONS: preload("speaker-child", "process.exit(1);") })).toEqual(
    quietSuccess,
  );
  // The recording card has no clock, so it takes silence whenever it has outrun the game.
  const horn = decodePcm(encodePcm(synthesise(airhorn)));
  expect(heard("card.raw").filter(Boolean)).toEqual(horn.filter(Boolean));
});
