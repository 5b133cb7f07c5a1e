// Bundles the source into dist/: the command as one script that V8 can cache, and the rest as ES modules.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { buildPage } from "./build-page.js";
import { declare } from "./declare.js";

const root = new URL("..", import.meta.url);
const { dependencies, optionalDependencies } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

/**
 * Every package in the bundle, for its licence. They are devDependencies, so a player installs no second copy. The
 * title waits for them, and they come only as ES modules, or it uses a small part of them.
 */
const BUNDLED = ["chalk", "env-paths", "is-safe-filename", "valibot"];

function bundle(options) {
  return buildSync({
    absWorkingDir: fileURLToPath(root),
    outdir: "dist",
    bundle: true,
    platform: "node",
    target: "node20.19",
    external: Object.keys({ ...dependencies, ...optionalDependencies }),
    logLevel: "warning",
    ...options,
  });
}

/** A function for src/cli/launcher.ts to call. A module that is reached only by `import()` runs only then. */
function buildCommand() {
  const [{ path, text }] = bundle({
    entryPoints: ["src/cli/main.ts"],
    format: "cjs",
    banner: { js: "(function (module, require, importPackage, __filename, __dirname) {" },
    footer: { js: "return module.exports; })" },
    define: { "import.meta.filename": "__filename", "import.meta.dirname": "__dirname" },
    // Names stay, for the stack traces in a server's log.
    minifyWhitespace: true,
    lineLimit: 200,
    write: false,
  }).outputFiles;
  // The launcher reads it as ASCII, and esbuild leaves regular expressions unescaped.
  const ascii = text.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  writeFileSync(path, ascii.replace(/(?<![\w.])import\((?=\s*")/g, "importPackage("));
}

rmSync(new URL("dist", root), { recursive: true, force: true });
bundle({ entryPoints: ["src/cli/launcher.ts"], format: "cjs", outExtension: { ".js": ".cjs" } });
buildCommand();
bundle({
  entryPoints: {
    api: "src/api/game.ts",
    "speaker-child": "src/hosts/local/sound/speaker-child.ts",
    "miniaudio-child": "src/hosts/local/sound/miniaudio-child.ts",
    "say-child": "src/hosts/local/sound/say-child.ts",
  },
  format: "esm",
});
for (const name of BUNDLED) {
  const folder = new URL(`node_modules/${name}/`, root);
  const licence = readdirSync(folder).find((file) => /^license/i.test(file));
  copyFileSync(new URL(licence, folder), new URL(`dist/LICENSE-${name}.md`, root));
}
await buildPage();
declare(new URL("src/api/game.ts", root));
