import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { onDemand } from "./on-demand.js";

/** The shell is the same engine, and builds no window for each visit. */
export const chromiumPath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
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

/** Small, since every cell costs time: it gets about 80×24. */
export const DESKTOP = { viewport: { width: 800, height: 480 } };
/** A Pixel 6 Pro's size. */
export const PHONE = { viewport: { width: 412, height: 892 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 892, height: 412 } };

/** Runs in the page. */
export function withoutWebgl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind === "webgl2" ? null : getContext.call(this, kind, options);
  };
}

export const setup = () =>
  onDemand("TEST_CHROMIUM_AT", async () => {
    const { chromium } = await import("playwright-core");
    const server = await chromium.launchServer({ ...LAUNCH_OPTIONS, host: "127.0.0.1" });
    return { url: server.wsEndpoint(), remove: () => server.close() };
  });
