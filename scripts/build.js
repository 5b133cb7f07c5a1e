// Bundles the source into dist/. A few large files load far sooner than hundreds of small ones, and each `import()`
// stays a chunk of its own, so the title does not wait for code it does not need.
import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { buildPage } from "./build-page.js";
import { declare } from "./declare.js";

const root = new URL("..", import.meta.url);
const { dependencies, optionalDependencies } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

rmSync(new URL("dist", root), { recursive: true, force: true });
buildSync({
  absWorkingDir: fileURLToPath(root),
  entryPoints: {
    main: "src/cli/main.ts",
    api: "src/api/game.ts",
    "speaker-child": "src/hosts/local/sound/speaker-child.ts",
    "miniaudio-child": "src/hosts/local/sound/miniaudio-child.ts",
    "say-child": "src/hosts/local/sound/say-child.ts",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  // That leaves valibot to be bundled: the title waits for it, and uses a small part of it.
  external: Object.keys({ ...dependencies, ...optionalDependencies }),
  logLevel: "warning",
});
copyFileSync(new URL("node_modules/valibot/LICENSE.md", root), new URL("dist/LICENSE-valibot.md", root));
await buildPage();
declare(new URL("src/api/game.ts", root));
