import { once } from "node:events";
import { ASK_STATUS } from "#arcade/terminal/terminal-modes.ts";
import { CATALOGUE, REPORTS } from "#cli/catalogue.ts";
import { openParty } from "#gauntlet/screens/online/program.ts";
import { openArcade } from "#hosts/server/arcade.ts";
import { webDoor } from "#hosts/web/door.ts";
import type { ServerMessage } from "#hosts/web/protocol.ts";
import { PACKING_VERSION } from "#screen/packing/frame-format.ts";
import { ManualClock } from "#test/support/manual-clock.ts";
import { until } from "#test/support/until.ts";
import { WebClient } from "#test/support/web-client.ts";
import { USUAL_LIMITS } from "../server/counter-game.ts";
import { HARD_PLAYS } from "./hard-plays.ts";

const FRAME_MS = 1000 / 30;
const FRAMES_A_TURN = 15;
const BUSIEST_SECONDS = 10;
const PONG_BYTES = 2;
const MOVES = "dsdwasawdds";
const AIMS = "CBDACA";

/** From the lobby into play: the words to wait for, and the key that answers them. */
export const GAMES: Record<string, [string, string][]> = {
  "The Gauntlet, with three bots": [
    ["Play alone", "o"],
    ["taste is a weapon", "\r"],
    ...[1, 2, 3].map((): [string, string] => ["Add a bot", "b"]),
    ["Start", "\r"],
  ],
  "Grid Battle": [
    ["Play alone", "b"],
    ["BACK ROOM", "1"],
    ["Play the computer", "\r"],
  ],
  "Fire Nation": [
    ["Play alone", "b"],
    ["BACK ROOM", "2"],
    ["Editor mode", "\r"],
  ],
  "Synergy Quest": [
    ["Play alone", "b"],
    ["BACK ROOM", "3"],
    ["Clock in", "\r"],
  ],
};

/**
 * What the server puts on a real socket in one of `GAMES` or `HARD_PLAYS`, while keys are pressed. Time is simulated, and each frame is
 * answered before the next, so it is the full frame rate however slow this machine is. The page is whatever `folder` has.
 */
export async function trafficOf(
  game: string,
  size: { columns: number; rows: number },
  seconds: number,
  folder: string,
) {
  const clock = new ManualClock();
  const arcade = await openArcade({
    openDoor: async () => ({ port: 22, onConnection() {}, close() {} }),
    openWebDoor: webDoor({ host: "127.0.0.1", port: 0, pageFolder: folder }),
    catalogue: {
      ...CATALOGUE,
      main: { ...CATALOGUE.main, play: HARD_PLAYS[game] },
      openGame: (session, listGame) => openParty(session, listGame, () => "traffic"),
    },
    ...{ publicHost: "127.0.0.1", folder, clock, reports: REPORTS, limits: USUAL_LIMITS },
    ...{ speech: async () => undefined, log() {} },
  });
  const page = await new WebClient(arcade.webPort ?? 0).socket({ type: "play", size, packing: PACKING_VERSION }, size);
  const { webSocket } = page;

  async function roundTrip() {
    webSocket.ping();
    await once(webSocket, "pong");
  }

  async function frame() {
    await clock.advance(FRAME_MS);
    await roundTrip();
    await roundTrip();
  }

  try {
    for (const [words, key] of GAMES[game] ?? [["Play alone", "p"]]) {
      await until(async () => {
        await frame();
        await page.emulator.write("");
        return page.emulator.text().includes(words);
      });
      page.tap(key);
    }
    // From here nobody looks at the picture, which would take most of the time.
    const cues: ServerMessage[] = [];
    webSocket.removeAllListeners("message").on("message", (data: Buffer, isBinary) => {
      if (!isBinary) cues.push(JSON.parse(`${data}`));
      else if (data.toString("latin1").endsWith(ASK_STATUS)) page.type("\x1b[0n");
    });
    const totals = [page.bytesRead];
    const keys = (turn: number, action: number) =>
      `\x1b[${MOVES.charCodeAt(turn % MOVES.length)};1:${action}u\x1b[1;1:${action}${AIMS[turn % AIMS.length]}`;
    for (let count = 0; count < seconds * 30; count++) {
      const turn = count / FRAMES_A_TURN;
      if (Number.isInteger(turn)) page.type((turn > 0 ? keys(turn - 1, 3) : "") + keys(turn, 1));
      // These sound the horn, spray, cut, end a turn and get past a story's lines.
      if (turn % 4 === 3) for (const key of " \rj") page.tap(key);
      await frame();
      if (count % 30 === 29) totals.push(page.bytesRead - 2 * (count + 1) * PONG_BYTES);
    }
    const busiestOver = (span: number) =>
      Math.max(...totals.slice(span).map((total, from) => total - totals[from])) / span;
    return { bytesPerSecond: busiestOver(seconds), busiest: busiestOver(Math.min(seconds, BUSIEST_SECONDS)), cues };
  } finally {
    webSocket.terminate();
    const closed = arcade.close();
    await clock.advance(2000);
    await closed;
  }
}
