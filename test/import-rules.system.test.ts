import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { scratchFolder } from "./support/scratch.ts";

// With a TypeScript that it cannot read, the checker sees no imports at all, and passes.
test("the import rules do refuse a forbidden import", () => {
  const folder = scratchFolder();
  const files = {
    "src/screen/paint.ts": "export type Paint = number;",
    "src/engine/climber.ts": 'import type { Paint } from "../screen/paint.ts"; export const paint: Paint = 1;',
    "package.json": JSON.stringify({ imports: { "#one/*": "./src/games/one/*" } }),
    "src/games/one/cabinet.ts": "export const one: number = 1;",
    "src/games/one/stray.ts": 'import "./cabinet.ts";',
    "src/games/one/data/saved.ts": 'import type { View } from "#one/view/draw.ts"; export type Saved = View;',
    "src/games/one/view/draw.ts": 'import "../rules/step.ts"; export type View = number;',
    "src/games/one/rules/step.ts": 'import "node:fs";',
    "src/audio/hen.ts": 'import type { Egg } from "./egg.ts"; export type Hen = Egg[];',
    "src/audio/egg.ts": 'import type { Hen } from "./hen.ts"; export type Egg = { hen: Hen };',
    "src/games/two/cabinet.ts": 'export { one } from "../one/cabinet.ts";',
    "src/hosts/ssh/door.ts": 'import "ssh2"; import "../server/limits.ts";',
    "src/page/main.ts": 'import "../hosts/server/limits.ts";',
    "src/hosts/local/host.ts": "",
    "src/hosts/server/limits.ts": "",
    "src/hosts/server/arcade.ts": 'import "ssh2"; import "../ssh/door.ts"; import "../local/host.ts";',
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const checker = resolve("node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  const args = [checker, "src", "--config", resolve(".dependency-cruiser.js")];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  const broken = [...stripVTControlCharacters(stdout).matchAll(/error ([\w-]+):/g)].map(([, rule]) => rule);
  expect(broken.sort()).toEqual([
    "a-cabinet-has-only-its-layers",
    "cabinet-data-keeps-to-its-layer",
    "cabinet-rules-keeps-to-its-layer",
    "engine-keeps-to-its-layer",
    "no-cycles",
    "no-game-imports-another",
    "page-keeps-to-its-layer",
    ...Array(3).fill("server-knows-no-door"),
  ]);
  expect(status).toBe(broken.length);
});
