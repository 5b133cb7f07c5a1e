import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { expect, test } from "vitest";

test("the title waits for neither the pools, their notes nor the readers of collections", async () => {
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const roots = ["src/cli/main.ts", "src/cli/commands.ts", "src/cli/play-gauntlet.ts"];
  const { metafile } = await build({
    entryPoints: roots,
    outdir: "unwritten",
    write: false,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    metafile: true,
    external: Object.keys({ ...dependencies, ...optionalDependencies }),
  });
  const loaded = new Set(roots);
  for (const file of loaded)
    for (const { path, kind, external } of metafile.inputs[file].imports)
      if (kind === "import-statement" && !external) loaded.add(path);
  expect([...loaded].filter((file) => /^src\/tunes\/(pools|notes|importing)\//.test(file))).toEqual([
    "src/tunes/importing/fields.ts",
  ]);
});
