import { expect, test } from "vitest";
import { encodeWav } from "#audio/wav.ts";
import { fireNationProgram } from "#fire-nation/program.ts";
import { BLANK_LEVEL } from "#fire-nation/screens/editor/draft.ts";
import { ESC, keys, press, tapOn } from "#test/support/keystrokes.ts";
import { allScores } from "#test/support/scores.ts";
import { scratchFile } from "#test/support/scratch.ts";
import { newKey, startServer } from "#test/support/ssh.ts";
import { needs } from "#test/support/system-tools.ts";
import { TestDirectory } from "#test/support/test-directory.ts";
import { LETTERED, playAndLose } from "./support/cabinet.ts";

async function enter(directory: TestDirectory, name: string) {
  const player = directory.play(name, fireNationProgram, LETTERED);
  await player.sees("Editor mode");
  return player;
}

test("a guest is reminded, and their score is kept from the shared leaderboard", async () => {
  const directory = new TestDirectory();
  const guest = await enter(directory, "~bo");
  await guest.sees("No SSH key: your score is not published");
  await tapOn(guest, "How to see and publish");
  expect(await guest.screen()).toMatch(/ssh-keygen -t ed25519[\s\S]*ssh -p 2222 arcade\.test scores/);
  await keys(guest, ESC);
  await playAndLose(guest);
  await guest.sees("your score will not be published");
  expect(await allScores(directory.directory.scoreboard)).toEqual([]);
  expect(await allScores(guest.session.scoreboard)).toMatchObject([{ points: 80 }]);
});

test("on a server a level can name no file, and its id reaches no other folder", async () => {
  const directory = new TestDirectory();
  const music = scratchFile("real.wav", encodeWav(new Float32Array(1000)));
  const level = BLANK_LEVEL.replace('"first-sparks"', JSON.stringify(music)).replace("my-level", "../../Mine");
  const ada = await enter(directory, "ada");
  await keys(ada, "e");
  await tapOn(ada, "I Import");
  await ada.sees("Paste the whole text");
  await keys(ada, `\x1b[200~${level.replaceAll("\n", "\r")}\x1b[201~`);
  await ada.sees("a server has only");
  await keys(ada, "d");
  await tapOn(ada, "Music:");
  expect(await ada.sees("None")).not.toContain("MP3");
  await keys(ada, ESC, "e");
  await ada.sees("ssh -p 2222 arcade.test fire-level > mine.json");
  expect([...(await ada.session.seat.store.storage.sizes()).keys()]).toEqual(["fire-nation/levels/mine.saved.json"]);
  expect((await directory.store.storage.sizes()).size).toBe(0);
});

test("through real ssh, the music is heard, one player's score reaches another's leaderboard, and their level only themselves", async (context) => {
  needs(context, "ssh");
  const server = await startServer();
  const [ada, bo] = [
    { key: newKey(), user: "ada" },
    { key: newKey(), user: "bo" },
  ];
  const sit = async (login) => {
    const pty = server.ssh({ ...login, flags: ["-o", "SetEnv=NO_COLOR=1"] });
    await pty.sees("Play alone");
    pty.type("b");
    const rows = (await pty.sees(/Fire Nation[ <]/)).split("\n");
    pty.type(press([40, rows.findIndex((row) => /Fire Nation[ <]/.test(row))]));
    await pty.sees("Editor mode");
    return pty;
  };
  const playing = await sit(ada);
  // The title has no effects, so what a listener hears there is its music.
  for await (const pcm of server.start("listen", ada).stdout) if (pcm.subarray(44).some((byte) => byte > 0)) break;
  for (const [typed, shown] of [
    ["e", "S Save"],
    ["\rs", "Saved as"],
    [ESC, "Editor mode"],
    ["p", "LEVEL 1"],
  ]) {
    playing.type(typed);
    await playing.sees(shown);
  }
  await playing.sees("o*o");
  playing.type(" ");
  await playing.sees("000040");
  playing.type("pq");
  await playing.sees("Play again");
  playing.type(ESC);
  await playing.sees("Editor mode");
  const looking = await sit(bo);
  looking.type("l");
  expect(await looking.sees("everyone here")).toMatch(/1 {2}ada +40/);
  expect((await server.exec("scores", bo)).stdout).toMatch(/fire-nation +medium +1 +ada +40/);
  expect((await server.exec("fire-level", ada)).stdout).toContain(
    '{ "time_ms": 0, "type": "ember_scout", "lane": 0.5 }',
  );
  expect((await server.exec("fire-level", bo)).stdout).not.toContain("spawns");
});
