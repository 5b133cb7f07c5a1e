import { defineConfig } from "vitest/config";

const SYSTEM_TESTS = "test/**/*.system.test.ts";

const shared = {
  // No test holds global state, and loading the source once a worker more than halves the run.
  isolate: false,
  // Node itself loads all but the test files. That rules out `vi.mock`: a test injects what it replaces.
  server: { deps: { external: [/(?<!\.test)\.ts$/] } },
  execArgv: ["--enable-source-maps", "--import", new URL("test/support/typescript-loader.js", import.meta.url).href],
  setupFiles: "test/support/stack-traces.js",
  // Only a guard against a hang: no test measures time.
  testTimeout: 120_000,
  hookTimeout: 120_000,
};

const fast = { include: ["test/**/*.test.ts"], exclude: [SYSTEM_TESTS], env: { TEST_PROJECT: "fast" } };
const system = {
  include: [SYSTEM_TESTS],
  globalSetup: ["build", "shared-postgres", "shared-chromium"].map((name) => `test/support/${name}.js`),
};

/** It needs the registry and takes minutes, so it runs only when asked for. */
const install = {
  include: ["test/install/*.check.ts"],
  globalSetup: "test/support/shared-chromium.js",
  hookTimeout: 600_000,
};
const projects = process.argv.includes("--project=install") ? { install } : { fast, system };

export default defineConfig({
  test: {
    projects: Object.entries(projects).map(([name, own]) => ({ test: { name, ...shared, ...own } })),
    // Tests on real terminals spend their time waiting, so even two cores keep this many busy.
    maxWorkers: 4,
  },
});
