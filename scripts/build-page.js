// Builds the browser's page into dist/page/: one script, one style sheet, and a font cut down to what the game draws.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import subsetFont from "subset-font";

const root = new URL("..", import.meta.url);
const read = (path) => readFileSync(new URL(path, root));

const FONTS = { "regular.woff2": "DejaVuSansMono.ttf", "bold.woff2": "DejaVuSansMono-Bold.ttf" };
const BUNDLED = ["@xterm/xterm", "@xterm/addon-webgl", "dejavu-fonts-ttf"];
/** Latin letters for names and titles, and every box and block, since some are drawn by number. */
const RANGES = [
  [0x20, 0x17f],
  [0x2500, 0x259f],
];
/** The best takes ten times as long, to save a twentieth. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/** Any other letter of a name or a title comes from the browser's own fonts. */
function wantedCharacters() {
  const files = ["src/", "levels/"].flatMap((folder) =>
    readdirSync(new URL(folder, root), { recursive: true })
      .filter((name) => /\.(ts|txt|jsonc?|html)$/.test(name) && !/^input|importing/.test(name))
      .map((name) => read(folder + name.replaceAll("\\", "/")).toString()),
  );
  const ranges = RANGES.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index)),
  );
  return [...new Set([...ranges, ...files.join("").match(/[^\0-~]/gu)])].join("");
}

export async function buildPage() {
  const folder = new URL("dist/page/", root);
  const { outputFiles } = buildSync({
    absWorkingDir: fileURLToPath(root),
    entryPoints: ["src/page/main.ts", "src/page/page.css"].map((path) => ({ in: path, out: "page" })),
    outdir: "dist/page",
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome110", "firefox116", "safari16.4"],
    external: ["*.woff2"],
    banner: { js: "/* The licences of what this includes are in /licences.txt. */" },
    write: false,
    logLevel: "warning",
  });
  const texts = {
    ...Object.fromEntries(outputFiles.map(({ path, contents }) => [/page\.\w+$/.exec(path)[0], contents])),
    "index.html": read("src/page/index.html"),
    "icon.svg": read("src/page/icon.svg"),
    "licences.txt": BUNDLED.map((name) => `${name}\n\n${read(`node_modules/${name}/LICENSE`)}`).join("\n\n"),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(texts)) {
    writeFileSync(new URL(name, folder), text);
    writeFileSync(new URL(`${name}.gz`, folder), gzipSync(text));
    writeFileSync(new URL(`${name}.br`, folder), brotliCompressSync(text, BROTLI));
  }
  const characters = wantedCharacters();
  for (const [name, source] of Object.entries(FONTS)) {
    const font = read(`node_modules/dejavu-fonts-ttf/ttf/${source}`);
    writeFileSync(
      new URL(name, folder),
      await subsetFont(font, characters, { targetFormat: "woff2", noHinting: true }),
    );
  }
}
