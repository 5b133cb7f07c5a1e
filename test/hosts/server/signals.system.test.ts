import { once } from "node:events";
import { connect } from "node:net";
import { expect, test } from "vitest";
import { freePorts } from "#test/support/nodes.ts";
import { Pty } from "#test/support/pty.ts";
import { startServer } from "#test/support/ssh.ts";
import { logIn } from "#test/support/ssh2-client.ts";
import { needsUnix } from "#test/support/system-tools.ts";

test("a hang-up ends a server only while its output is a terminal", async (context) => {
  needsUnix(context);
  const piped = await startServer();
  piped.signal("SIGHUP");
  expect(await (await logIn(piped.port)).exec("scores")).toBe("No scores yet.\n");
  expect([await piped.stop(), piped.log()]).toEqual([0, expect.stringContaining("closing on SIGTERM")]);

  const onTerminal = Pty.game(["serve", "--port", "0"]);
  await onTerminal.sees("The arcade is open");
  onTerminal.process.kill("SIGHUP");
  await onTerminal.sees("closing on SIGHUP");
});

test("a scraper that keeps its connection to the metrics does not keep a stopped server alive", async (context) => {
  needsUnix(context);
  const [port] = await freePorts(1);
  const server = await startServer(["--metrics-port", `${port}`]);
  const scraper = connect(port, "127.0.0.1").on("error", () => {});
  const scrape = () => scraper.write("GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n");
  scrape();
  await once(scraper.on("data", scrape), "data");
  expect(await server.stop()).toBe(0);
});
