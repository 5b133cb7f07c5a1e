import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { ServerOptions } from "#hosts/server/arcade.ts";
import type { Limits } from "#hosts/server/limits.ts";
import { TrustedProxies } from "#hosts/server/trusted-proxies.ts";
import { sshDoor } from "#hosts/ssh/door.ts";
import { webDoor } from "#hosts/web/door.ts";
import { scratchFolder } from "#test/support/scratch.ts";
import { WebClient } from "#test/support/web-client.ts";
import { testArcade } from "../ssh/support.ts";

export const SCRIPT = "console.log('the page');";

function smallPage() {
  const folder = scratchFolder();
  const files = {
    "index.html": "<!doctype html>",
    "page.js": SCRIPT,
    "page.js.br": brotliCompressSync(SCRIPT),
    "page.js.gz": gzipSync(SCRIPT),
    "font-AB12CD34.woff2": "glyphs",
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

export function trusting(...ranges: string[]) {
  const proxies = new TrustedProxies();
  for (const range of ranges) proxies.add(range);
  return proxies;
}

interface Setup extends Partial<Omit<ServerOptions, "limits">> {
  limits?: Partial<Limits>;
  publicUrl?: string;
  proxies?: TrustedProxies;
}

/** The real server in this process, with both doors on loopback. */
export async function webArcade({ limits, folder, catalogue, publicUrl, proxies, ...changes }: Setup = {}) {
  const where = { host: "127.0.0.1", port: 0, proxies };
  const arcade = await testArcade(limits, folder, catalogue, {
    openDoor: sshDoor({ ...where, compresses: true }),
    openWebDoor: webDoor({ ...where, publicUrl, pageFolder: smallPage() }),
    ...changes,
  });
  const browser = (headers: Record<string, string> = {}) =>
    new WebClient(arcade.webPort ?? 0, { ...(publicUrl && { origin: publicUrl }), ...headers });

  async function playIn(client = browser()) {
    const page = await client.enter();
    await page.sees("You are");
    page.tap("p");
    await page.sees("PLAYING");
    return page;
  }

  return { ...arcade, browser, playIn };
}
