import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { onDemand } from "./on-demand.js";

export const chromiumPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find(existsSync);

export const LAUNCH_OPTIONS = {
  executablePath: chromiumPath,
  args: [
    // WebGL with no graphics card, for the page that asks for it. Everything else is drawn far sooner without.
    "--enable-unsafe-swiftshader",
    "--disable-gpu-compositing",
    "--disable-gpu-rasterization",
    // No name but loopback's leads anywhere.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  ],
};

export const setup = () =>
  onDemand("TEST_CHROMIUM_AT", async () => {
    const { chromium } = await import("playwright-core");
    const server = await chromium.launchServer({ ...LAUNCH_OPTIONS, host: "127.0.0.1" });
    return { url: server.wsEndpoint(), remove: () => server.close() };
  });
