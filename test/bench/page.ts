import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { LAUNCH_OPTIONS, PHONE, PHONE_ON_ITS_SIDE, withoutWebgl } from "../support/shared-chromium.js";
import { BROWSER_PAGE, PLAY_SECONDS, VISITS } from "./pages/page.ts";
import { publish, report } from "./results.ts";

const LINKS = {
  Loopback: { latency: 0, downloadThroughput: -1, uploadThroughput: -1 },
  "9 Mbit/s, 60 ms": { latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 1.5e6 / 8 },
  "1.6 Mbit/s, 150 ms": { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 },
};
const WALK = ["d", "s", "a", "w"];
const AIM = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];

const home = mkdtempSync(join(tmpdir(), "vinyl-gauntlet-"));
const flags = ["--port", "0", "--web-port", "0", "--max-late-percent", "100"];
const server = spawn(process.execPath, ["bin/vinyl-gauntlet.js", "serve", ...flags], {
  env: { VINYL_GAUNTLET_HOME: home },
});
process.on("exit", () => server.kill("SIGKILL"));
const webPort = await new Promise<number>((resolve) =>
  server.stdout.on("data", (data) => {
    const port = /http:\S+:(\d+)/.exec(data)?.[1];
    if (port) resolve(Number(port));
  }),
);

let received = 0;
const meter = createServer({ noDelay: true }, (near) => {
  const far = connect({ port: webPort, host: "127.0.0.1", noDelay: true });
  near
    .pipe(far)
    .on("data", (data) => (received += data.length))
    .pipe(near);
  for (const socket of [near, far]) socket.on("error", () => {});
});
await once(meter.listen(0, "127.0.0.1"), "listening");
const browser = await chromium.launch(LAUNCH_OPTIONS);

/** A new player, as far as the first level. */
async function enter(device: object, link = LINKS.Loopback) {
  const page = await browser.newPage(device);
  await page.addInitScript(withoutWebgl);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, ...link });
  async function msUntil(text: string) {
    const shown = (text) => document.querySelector(".xterm-rows")?.textContent.includes(text) && performance.now();
    return (await page.waitForFunction(shown, text)).jsonValue();
  }
  received = 0;
  await page.goto(`http://127.0.0.1:${meter.address().port}/`, { waitUntil: "commit" });
  const lobbyMs = await msUntil("LOBBY");
  const kilobytes = received / 1000;
  await page.keyboard.press("p");
  await msUntil("CONTROLS");
  await page.keyboard.press("Enter");
  return { page, figures: [kilobytes, lobbyMs, await msUntil("LANYARDS")] };
}

const visits = [];
for (const [name, link] of Object.entries(LINKS)) {
  const runs: number[][] = [];
  for (let count = 0; count < VISITS; count++) {
    const { page, figures } = await enter(PHONE, link);
    runs.push(figures);
    await page.close();
  }
  const medianOf = (column: number) => runs.map((run) => run[column]).sort((a, b) => a - b)[VISITS >> 1];
  visits.push([name, ...[0, 1, 2].map(medianOf)]);
}
report("A first visit", [["Link", "KB", "Lobby, ms", "In play, ms"], ...visits]);

const rates = [];
const devices = {
  Phone: PHONE,
  "Phone on its side": PHONE_ON_ITS_SIDE,
  Laptop: { viewport: { width: 1366, height: 768 } },
};
for (const [name, device] of Object.entries(devices)) {
  const { page } = await enter(device);
  const startMs = performance.now();
  received = 0;
  for (let turn = 0; performance.now() - startMs < PLAY_SECONDS * 1000; turn++) {
    const keys = [WALK[turn % 4], AIM[turn % 4]];
    for (const key of keys) await page.keyboard.down(key);
    await sleep(1000);
    for (const key of keys) await page.keyboard.up(key);
  }
  rates.push([name, received / (performance.now() - startMs)]);
  await page.close();
}
report("Play with sound", [["Screen", "KB/s"], ...rates]);

await browser.close();
meter.close();
server.kill();
await once(server, "close");
rmSync(home, { recursive: true });
publish(BROWSER_PAGE);
