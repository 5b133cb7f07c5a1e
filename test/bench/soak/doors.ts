import { setTimeout as sleep } from "node:timers/promises";
import { chance, pick, type Random, seedRandom } from "#engine/random.ts";
import { newPrivateKey } from "#hosts/ssh/host-key.ts";
import { cellOf, DOWN, LEFT, RIGHT, tapAt, UP } from "#test/support/keystrokes.ts";
import type { LiveScreen } from "#test/support/live-screen.ts";
import { logIn } from "#test/support/ssh2-client.ts";
import { WebClient } from "#test/support/web-client.ts";
import { type Rig, serveAndMeasure, withRig } from "../ssh-arcade/rig.ts";
import { games } from "./games.ts";
import { judge, SAMPLES, type Sample, type SoakOptions } from "./verdict.ts";

/** Half come by each door. They keep their accounts, since a server rightly remembers every name. */
const PEOPLE = 12;
/** `--minutes` for each visit by each person between two samples. */
const MINUTES_A_VISIT = 15;
const HOLD_SECONDS = 3;
/** A busy machine is no reason to turn anyone away. */
const LIMITS = { holdSeconds: HOLD_SECONDS, handshakeSeconds: 60, maxLatePercent: 100 };
/** For a seat to be given up, and its socket to be closed. */
const EMPTYING_MS = HOLD_SECONDS * 1000 + 1000;
/** The code that is compiled meanwhile. */
const MOST_GROWTH = { MB: 1.5 };
const PLAYING_KEYS = [..."wasd ", UP, DOWN, LEFT, RIGHT];
const PICK = "KEEP ONE RECORD";
const IN_PLAY = /VIBE|KEEP ONE RECORD/;

export const serveDoors = (folder: string) => serveAndMeasure(folder, LIMITS, () => ({ games: games.countHeld() }));

interface Link {
  readonly screen: LiveScreen;
  /** Without a word. */
  drop(): void;
  closed(): Promise<unknown>;
}

type Person = () => Promise<Link>;

function bySsh({ port }: Rig): Person {
  const privateKey = newPrivateKey();
  return async () => {
    const link = await logIn(port, { privateKey });
    const screen = await link.shell();
    const closed = () => screen.closed.then(() => void link.client.end()).then(() => link.closed);
    return { screen, drop: () => void link.socket.resetAndDestroy(), closed };
  };
}

function byBrowser({ webPort }: Rig): Person {
  const browser = new WebClient(webPort);
  return async () => {
    const screen = await browser.enter();
    return { screen, drop: () => screen.webSocket.terminate(), closed: () => screen.goodbye() };
  };
}

/** Waits for the words, and answers them as a fresh press. */
async function answer(screen: LiveScreen, words: string | RegExp, key: string) {
  const shown = await screen.sees(words);
  const code = key.codePointAt(0);
  screen.type(`\x1b[?15u\x1b[${code}u\x1b[${code};1:3u`);
  return shown;
}

async function startAlone(screen: LiveScreen, isNight: boolean) {
  await answer(screen, "Play alone", "p");
  const title = await screen.sees("Go to ");
  if (title.includes("Go to All-Nighter") === isNight) {
    screen.type(tapAt(cellOf(title, "Go to ")));
    await screen.sees(isNight ? "Go to Arcade" : "Go to All-Nighter");
  }
  screen.type(
    tapAt(cellOf(await screen.sees("Play as"), screen.emulator.text().includes("Resume") ? "Resume" : "Play as")),
  );
}

async function startParty(screen: LiveScreen, isNight: boolean) {
  await answer(screen, "Play alone", "o");
  await answer(screen, "taste is a weapon", "\r");
  await answer(screen, "GREEN ROOM", "i");
  if (isNight) await answer(screen, "Go to All-Nighter", "g");
  await answer(screen, isNight ? "Go to Arcade" : "Go to All-Nighter", "b");
  screen.type(tapAt(cellOf(await screen.sees("Bot Side A"), "Start")));
}

async function play(screen: LiveScreen, random: Random) {
  for (let count = 0; count < 8; count++) {
    await sleep(120);
    if (screen.emulator.text().includes(PICK)) await answer(screen, "", "\r");
    else screen.type(pick(random, PLAYING_KEYS));
  }
}

const tally = { visits: 0, "in All-Nighters": 0, "in parties": 0, "seats found again": 0, "seats given up": 0 };

/** Arrives, plays, drops and comes back, and then leaves or drops for good. */
async function visit(connect: Person, random: Random) {
  const [isNight, isParty, leaves] = [chance(random, 0.5), chance(random, 0.4), chance(random, 0.5)];
  let link = await connect();
  await (isParty ? startParty : startAlone)(link.screen, isNight);
  await link.screen.sees(isNight ? /HYPE|KEEP ONE RECORD/ : IN_PLAY);
  await play(link.screen, random);
  link.drop();
  link = await connect();
  const shown = await link.screen.sees(/PAUSED|VIBE|KEEP ONE RECORD|Play alone/);
  if (!shown.includes("Play alone")) tally["seats found again"]++;
  if (shown.includes("PAUSED")) await answer(link.screen, "", "p");
  await play(link.screen, random);
  if (leaves) link.screen.type("\x03");
  else link.drop();
  await link.closed();
  tally.visits++;
  tally["in All-Nighters"] += Number(isNight);
  tally["in parties"] += Number(isParty);
  tally["seats given up"] += Number(!leaves);
  if (!leaves) await sleep(EMPTYING_MS);
}

/** People come and go by both doors of a server in another process, which is measured each time that it is empty. */
export function soakDoors(script: string, { minutes, seed }: SoakOptions) {
  return withRig(script, async (rig) => {
    const people = Array.from({ length: PEOPLE }, (_, index) => ({
      connect: (index % 2 ? bySsh : byBrowser)(rig),
      random: seedRandom(`${seed}/${index}`),
    }));
    const samples: Sample[] = [];
    while (samples.length < SAMPLES) {
      await Promise.all(
        people.map(async ({ connect, random }) => {
          for (let left = minutes / MINUTES_A_VISIT; left > 0; left--) await visit(connect, random);
        }),
      );
      const { heldMb, games, timers, handles, processListeners, presences, crashes } = await rig.ask("read");
      if (crashes.length > 0) throw new Error(crashes.join("\n"));
      samples.push({ MB: heldMb, games, timers, handles, listeners: processListeners, players: presences });
    }
    const counts = Object.entries(tally).map(([what, times]) => `${times} ${what}`);
    judge(`doors: ${counts.join(", ")}`, samples, MOST_GROWTH);
    if (Object.values(tally).includes(0)) throw new Error("some part of a visit never happened");
  });
}
