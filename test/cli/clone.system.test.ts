import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { Pty } from "#test/support/pty.ts";
import { scratchFolder } from "#test/support/scratch.ts";
import { needs } from "#test/support/system-tools.ts";

const PACKAGE = JSON.parse(readFileSync("package.json", "utf8"));

/** With stand-ins for npm and the build. `ready` runs the script there, and returns what it set going. */
function newClone() {
  const cwd = scratchFolder();
  const write = (name: string, text: string) => writeFileSync(join(cwd, name), text);
  const making = (word: string, folder: string) =>
    `console.log(${word}); require("fs").mkdirSync("${folder}", { recursive: true });`;
  mkdirSync(join(cwd, "src"));
  cpSync("scripts/ready.js", join(cwd, "scripts", "ready.mjs"));
  write("package.json", '{ "devDependencies": { "esbuild": "*" } }');
  write("npm.js", making("process.argv[2]", "node_modules/esbuild"));
  write("scripts/build.js", `${making('"build"', "dist")} require("fs").writeFileSync("dist/main.js", "");`);
  write("src/main.ts", "");
  function ready(variables = {}) {
    const env = { ...process.env, npm_execpath: "npm.js", npm_command: "install", ...variables };
    const { status, stdout, stderr } = spawnSync(process.execPath, ["scripts/ready.mjs"], {
      cwd,
      env,
      encoding: "utf8",
    });
    expect([status, stdout]).toEqual([0, ""]);
    return stderr.match(/^(ci|build|install)$/gm) ?? [];
  }
  return { cwd, ready };
}

test("a clone is installed and built when it must be, and only then", () => {
  const { cwd, ready } = newClone();
  expect([ready(), ready()]).toEqual([["ci", "build"], []]);
  utimesSync(join(cwd, "dist", "main.js"), 1, 1);
  expect(ready()).toEqual(["build"]);
  for (const name of ["start", "test"]) expect(PACKAGE.scripts[name]).toMatch(/^node scripts\/ready\.js && /);
});

test("a global install from git replaces npm's link to its clone, and no other link", () => {
  const { cwd, ready } = newClone();
  const prefix = scratchFolder();
  const link = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "vinyl-gauntlet");
  mkdirSync(dirname(link), { recursive: true });
  function outcome(target: string, variables: object) {
    rmSync(link, { force: true });
    symlinkSync(target, link, "junction");
    return [ready({ npm_config_global: "true", npm_config_global_prefix: prefix, ...variables }), existsSync(link)];
  }
  ready();
  const fromGit = { _PACOTE_NO_PREPARE_: "git+file:///game.git" };
  expect(outcome(scratchFolder(), fromGit), "someone's own `npm link`").toEqual([[], true]);
  expect(outcome(cwd, {}), "`npm install -g .`").toEqual([[], true]);
  expect(outcome(cwd, { ...fromGit, npm_command: "ci" }), "the script's own `npm ci`").toEqual([[], true]);
  expect(outcome(cwd, fromGit)).toEqual([["install"], false]);
});

test.for([
  ["bash", "--norc"],
  ["zsh", "-f"],
])("the README's first command, typed into %s, plays", async ([shell, noSettings], context) => {
  needs(context, shell);
  const [, command] = /```sh\n(.*)/.exec(readFileSync("README.md", "utf8"));
  const pty = new Pty(shell, [noSettings, "-i"], {
    env: { HISTFILE: "", SSH_TTY: "muted", npm_config_update_notifier: "false" },
  });
  pty.type(`${command}; exit\r`);
  await pty.sees("Notebook");
  pty.type("\x03");
  expect((await pty.exited).exitCode).toBe(0);
});

test("the lock file brings a pinned sound binary for macOS and Windows, with no install script", () => {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  for (const [os, cpu] of [
    ["darwin", "arm64"],
    ["darwin", "x64"],
    ["win32", "x64"],
  ]) {
    const name = `@audio/speaker-${os}-${cpu}`;
    expect(packages[`node_modules/${name}`]).toMatchObject({
      version: PACKAGE.optionalDependencies[name],
      os: [os],
      cpu: [cpu],
    });
    expect(packages[`node_modules/${name}`].hasInstallScript).toBeUndefined();
  }
});
