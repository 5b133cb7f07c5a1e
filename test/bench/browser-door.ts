// What play by the browser door costs, and how it bears bad company: `npm run bench:web`. Name trials to run only those.
import { mkdirSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LARGEST_MESSAGE_BYTES } from "#hosts/web/protocol.ts";
import { type SocketScreen, WebClient } from "#test/support/web-client.ts";
import { HARD_PLAYS } from "../hosts/web/hard-plays.ts";
import { GAMES, trafficOf } from "../hosts/web/traffic.ts";
import { BROWSER_DOOR } from "./pages/browser-door.ts";
import { type Rows, report } from "./results.ts";
import { type Misdeeds, timeMisdeeds } from "./ssh-arcade/abuse.ts";
import { type Rig, runTrials } from "./ssh-arcade/rig.ts";

const SIZES = {
  "Phone, 47×38": { columns: 47, rows: 38 },
  "On its side, 80×24": { columns: 80, rows: 24 },
  "Monitor, 147×37": { columns: 147, rows: 37 },
  "Ultrawide, 172×36": { columns: 172, rows: 36 },
};

async function traffic({ folder }: Rig) {
  const rows: Rows = [["Play", ...Object.keys(SIZES)]];
  for (const game of Object.keys({ ...GAMES, ...HARD_PLAYS })) {
    const row: Rows[number] = [game];
    for (const size of Object.values(SIZES)) {
      const own = join(folder, `${rows.length} ${size.columns}`);
      mkdirSync(own);
      const { bytesPerSecond, busiest } = await trafficOf(game, size, 30, own);
      row.push(`${(bytesPerSecond / 1000).toFixed(1)} (${(busiest / 1000).toFixed(1)})`);
    }
    rows.push(row);
  }
  report("What play costs", rows);
}

/** Does this to the demo every 10 ms, on a socket whose picture nobody looks at. */
function onSocket(act: (page: SocketScreen) => void): Misdeeds[string] {
  return async (port, endMs) => {
    const page = await new WebClient(port).socket({ type: "play", size: { columns: 147, rows: 37 } }).catch(() => null);
    page?.webSocket.removeAllListeners("message");
    page?.type("j\r");
    do await sleep(10, page && act(page));
    while (page?.webSocket.readyState === 1 && Date.now() < endMs);
    page?.webSocket.terminate();
  };
}

const twenty = (ask: (port: number) => Promise<unknown>) => (port: number) =>
  Promise.allSettled([sleep(100), ...Array.from({ length: 20 }, () => ask(port))]);

const MISDEEDS: Misdeeds = {
  "nobody else": () => sleep(500),
  "another origin, 200 a second": twenty((port) => new WebClient(port, { origin: "http://other.test" }).socket()),
  "a path with .., 200 a second": twenty((port) => new WebClient(port).get("/../host-key")),
  "guessed codes, 200 a second": twenty((port) =>
    new WebClient(port).socket({ type: "listen", token: "bcdfg-hjkmn-pqrst" }),
  ),
  async "requests, never read"(port) {
    const socket = connect(port, "127.0.0.1").on("error", () => {});
    socket.write("GET /page.js HTTP/1.1\r\nHost: x\r\n\r\n".repeat(5000));
    await sleep(100);
    socket.destroy();
  },
  "an oversized message": onSocket(({ webSocket }) => webSocket.send(Buffer.alloc(16 * LARGEST_MESSAGE_BYTES))),
  "floods keys": onSocket((page) => page.type("\x1b[A".repeat(5000))),
  "floods empty messages": onSocket(({ webSocket }) => {
    for (let count = 0; count < 200; count++) webSocket.send(Buffer.alloc(0), { compress: false });
  }),
  "stops reading": onSocket(({ webSocket }) => webSocket.pause()),
};

await runTrials(import.meta.url, BROWSER_DOOR, {
  traffic,
  abuse: async (rig) => report("Misbehaving callers", await timeMisdeeds(rig, MISDEEDS, rig.webPort)),
});
