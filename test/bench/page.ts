import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { LAUNCH_OPTIONS, PHONE, withoutWebgl } from "../support/shared-chromium.js";
import { BROWSER_PAGE, VISITS } from "./pages/page.ts";
import { publish, report } from "./results.ts";

const LINKS = {
  Loopback: { latency: 0, downloadThroughput: -1, uploadThroughput: -1 },
  "9 Mbit/s, 60 ms": { latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 1.5e6 / 8 },
  "1.6 Mbit/s, 150 ms": { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 },
};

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
async function enter(link: object) {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(withoutWebgl);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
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
  const playMs = await msUntil("LANYARDS");
  const { metrics } = await devtools.send("Performance.getMetrics");
  await page.close();
  return [kilobytes, lobbyMs, playMs, 1000 * metrics.find(({ name }) => name === "ThreadTime").value, loadavg()[0]];
}

const visits = [];
for (const [name, link] of Object.entries(LINKS)) {
  const runs: number[][] = [];
  for (let count = 0; count < VISITS; count++) runs.push(await enter(link));
  const medianOf = (column: number) => runs.map((run) => run[column]).sort((a, b) => a - b)[VISITS >> 1];
  visits.push([name, ...runs[0].map((_, column) => medianOf(column))]);
}
report("A first visit", [["Link", "KB", "Lobby, ms", "In play, ms", "Page's CPU, ms", "Load average"], ...visits]);

await browser.close();
meter.close();
server.kill();
await once(server, "close");
rmSync(home, { recursive: true });
publish(BROWSER_PAGE);
