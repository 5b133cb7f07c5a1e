import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "vinyl-gauntlet/package.json" with { type: "json" };
import { expect, test } from "vitest";
import { startGame } from "#api/game.ts";
import { scratchFolder } from "../support/scratch.ts";

const checkout = fileURLToPath(new URL("../..", import.meta.url));

/** Runs Node in someone else's project, which has the built package installed and this one file. */
function inProject(file: string, code: string, args: string[] = []) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(checkout, join(cwd, "node_modules", "vinyl-gauntlet"), "junction");
  writeFileSync(join(cwd, file), code);
  const { stdout, stderr } = spawnSync(process.execPath, [...args, file], { cwd, encoding: "utf8" });
  return stdout + stderr;
}

test("another project imports it by the package's name", () => {
  const code = `import { startGame } from "vinyl-gauntlet"; process.stdout.write(startGame().step(60).text());`;
  expect(inProject("use.mjs", code)).toBe(startGame().step(60).text());
});

test.for(["chalk", "env-paths", "valibot"])("%s is bundled with its licence, and not installed as well", (name) => {
  const dist = (file: string) => readFileSync(join(checkout, "dist", file), "utf8");
  const files = readdirSync(join(checkout, "dist"), { recursive: true, encoding: "utf8" });
  const loading = new RegExp(`(from |\\(\\s*)"${name}"`);
  expect(files.filter((file) => /\.c?[jt]s$/.test(file) && loading.test(dist(file)))).toEqual([]);
  expect(dist(`LICENSE-${name}.md`)).toContain("Copyright");
  expect(manifest.dependencies).not.toHaveProperty(name);
});

test("its types stand alone under a strict tsc, and catch a mistake", () => {
  const code = `
    import { type Controls, type Direction, type Facts, type Game, type StartOptions, startGame } from "vinyl-gauntlet";
    const options: StartOptions = { class: "digger" };
    const controls: Controls = { move: "e" satisfies Direction };
    const game: Game = startGame(options).hold(controls).step();
    export const facts: Facts = game.facts();
    game.hold({ move: "up" });`;
  const tsc = [join(checkout, "node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--lib", "es5"];
  const complaints = inProject("use.mts", code, [...tsc, "--module", "nodenext"]);
  expect(complaints).toMatch(/^use\.mts\(7,17\): error TS2322: Type '"up"'[^\n]*\r?\n$/);
});
