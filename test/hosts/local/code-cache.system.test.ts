import { chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { CACHE_FILE, compileCached } from "#hosts/local/code-cache.ts";
import { scratchFile, scratchFolder } from "#test/support/scratch.ts";
import { needsUnix } from "#test/support/system-tools.ts";

/** A script that has been run once, and so has a cache. */
function cachedScript() {
  const path = scratchFile("script.js", "(function () { return 6 * 7; })()");
  const folder = join(scratchFolder(), "cache", "vinyl-gauntlet");
  function start() {
    const { script, saveCache } = compileCached(path, folder);
    const result = script.runInThisContext();
    saveCache();
    return { result, wasOffered: script.cachedDataRejected !== undefined };
  }
  expect(start()).toEqual({ result: 42, wasOffered: false });
  return { path, folder, file: join(folder, CACHE_FILE), start };
}

test("a script of the same length does not get another's cache", () => {
  const { path, start } = cachedScript();
  writeFileSync(path, "(function () { return 6 * 9; })()");
  expect([start(), start()]).toEqual([
    { result: 54, wasOffered: false },
    { result: 54, wasOffered: true },
  ]);
});

test("V8 never sees a cache with a changed byte or a missing end, and the next start has a sound one", () => {
  const { file, start } = cachedScript();
  const property = fc.property(fc.nat(), fc.nat(255), (place, flippedBits) => {
    const bytes = readFileSync(file);
    const at = place % bytes.length;
    bytes[at] ^= flippedBits;
    writeFileSync(file, flippedBits % 4 === 0 ? bytes.subarray(0, at) : bytes);
    expect([start(), start()]).toEqual([false, true].map((wasOffered) => ({ result: 42, wasOffered })));
  });
  fc.assert(property, { seed: 1, numRuns: 60, examples: [[0, 0]] });
});

test("a cache is its user's alone, and one that others could have written is not run", (context) => {
  needsUnix(context);
  const { folder, file, start } = cachedScript();
  const modes = () => [folder, file].map((path) => statSync(path).mode & 0o777);
  expect(modes()).toEqual([0o700, 0o600]);
  chmodSync(file, 0o620);
  expect([start().wasOffered, modes(), start().wasOffered]).toEqual([false, [0o700, 0o600], true]);
  chmodSync(folder, 0o777);
  expect([start().wasOffered, start().wasOffered]).toEqual([false, false]);
});

test("another user's cache is neither run nor replaced, as under sudo", (context) => {
  needsUnix(context);
  const { file, start } = cachedScript();
  const before = statSync(file, { bigint: true }).mtimeNs;
  const stranger = process.geteuid() + 1;
  const spy = vi.spyOn(process, "geteuid").mockReturnValue(stranger);
  onTestFinished(() => spy.mockRestore());
  expect([start().wasOffered, statSync(file, { bigint: true }).mtimeNs]).toEqual([false, before]);
});
