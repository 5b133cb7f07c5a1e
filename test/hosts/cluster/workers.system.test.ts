import { expect, onTestFinished, test } from "vitest";
import { run } from "#test/support/command.ts";
import { freePorts, spawnNode } from "#test/support/nodes.ts";
import { newDatabaseUrl } from "#test/support/postgres.ts";
import { scratchFolder } from "#test/support/scratch.ts";
import { tokenOn } from "#test/support/screen-codes.ts";
import { startServer } from "#test/support/ssh.ts";
import { logIn } from "#test/support/ssh2-client.ts";
import { needsUnix } from "#test/support/system-tools.ts";
import { until } from "#test/support/until.ts";

test("workers share a port and an arcade, one that dies is replaced, and all drain together", async (context) => {
  needsUnix(context);
  const [databaseUrl, [metricsPort]] = [await newDatabaseUrl(context), await freePorts(1)];
  const node = spawnNode({ databaseUrl, home: scratchFolder(), metricsPort, flags: ["--workers", "2"] });
  onTestFinished(() => node.stop("SIGKILL"));
  const port = await node.opened;
  const enter = async (username: string) => (await logIn(port, { username })).shell();
  const [ada, bo] = [await enter("ada"), await enter("bo")];
  for (const shell of [ada, bo]) await shell.sees("2 in the shop");
  expect([await node.metric("players"), node.log().match(/The arcade is open/g)?.length]).toEqual([[1, 1], 1]);
  const back = await enter(tokenOn(bo.emulator.text()));
  await back.sees("You are ~bo");
  expect(await node.metric("relays_out")).toEqual([1, 0]);

  process.kill(Number(/w2 is process (\d+)/.exec(node.log())?.[1]), "SIGKILL");
  await back.sees("you were playing on has stopped");
  await until(async () => (await node.metric("players")).length === 2);

  node.signal("SIGTERM");
  await ada.sees(/restarts in \d+ seconds/);
  await until(async () => (await node.get("/healthz")).status === 503);
  expect(await node.stop()).toBe(0);
  await ada.sees("This server is restarting");
});

test("a server on files has metrics too, in Prometheus's format", async () => {
  const [port] = await freePorts(1);
  const server = await startServer(["--metrics-port", `${port}`]);
  await (await (await logIn(server.port)).shell()).sees("Play alone");
  const get = (path: string) => fetch(`http://127.0.0.1:${port}${path}`);
  const text = await (await get("/metrics")).text();
  expect(text).toMatch(/^(# HELP (\w+) .+\n# TYPE \2 (gauge|counter)\n\2\{worker="1"\} [\d.e-]+\n)+$/);
  expect(text).toContain('vinyl_gauntlet_players{worker="1"} 1\n');
  expect([(await get("/healthz")).status, (await get("/")).status]).toEqual([200, 404]);
});

test.each([
  ["--workers 2", "--workers needs --database"],
  ["--advertise 0.0.0.0:7000", "one of this machine's addresses"],
  ["--workers 3 --database arcade", "the database URL should look like"],
])("serve %s gets one line", (flags, words) => {
  const { status, stderr } = run(["serve", "--port", "0", ...flags.split(" ")]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(`^vinyl-gauntlet: .*${words}.*\n$`)]);
});
