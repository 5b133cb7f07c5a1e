import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished, type TestContext } from "vitest";
import { Database, type DatabaseOptions, openDatabase } from "#hosts/postgres/database.ts";
import { postgresPrograms } from "./postgres-server.js";
import { needs } from "./system-tools.ts";

/**
 * The URL of what the arcade takes for a new, empty database. It is only a schema, unless a whole one is asked for,
 * which takes hundreds of files to make and to remove. Without PostgreSQL the test is skipped.
 */
export async function newDatabaseUrl(context: TestContext, kind: "SCHEMA" | "DATABASE" = "SCHEMA") {
  needs(context, "PostgreSQL", postgresPrograms() !== undefined);
  const url = await (await fetch(process.env.TEST_POSTGRES_AT as string)).text();
  if (!URL.canParse(url) || !url.startsWith("postgres:")) throw new Error(url);
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const server = new Database(url, { timeoutMs: 60_000 });
  await server.query(`CREATE ${kind} ${name}`).finally(() => server.close());
  return kind === "SCHEMA" ? `${url}?options=--search_path%3D${name}` : url.replace(/postgres$/, name);
}

/** Closed when the running test ends. A loaded machine is not taken for a database that is away. */
export async function connectTo(url: string, options?: DatabaseOptions) {
  const database = await openDatabase(url, { timeoutMs: 60_000, retryMs: 20, ...options });
  onTestFinished(() => database.close());
  return database;
}

/** A way to a database that the running test can break. Nodes that are given its `url` go through it. */
export async function breakableLink(databaseUrl: string, atEnd: (end: () => void) => void = onTestFinished) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set<Socket>();
  let isCut = false;
  let isSilent = false;
  let doomed: string | null = null;

  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }

  const server = createServer({ noDelay: true }, (near) => {
    if (isCut) return void near.resetAndDestroy();
    const far = connect({ ...target, noDelay: true });
    const statements = new Map<string, string>();
    let losesReply = false;
    near.on("data", (bytes) => {
      // A statement's text is sent once, in a Parse message. After that a Bind message names it.
      const [first, second] = bytes.toString("latin1", 5).split("\0");
      const kind = String.fromCharCode(bytes[0]);
      if (kind === "P") statements.set(first, second);
      const text = kind === "B" ? statements.get(second) : "";
      if (doomed !== null && (bytes.includes(doomed) || text?.includes(doomed))) [losesReply, doomed] = [true, null];
      if (!isSilent) far.write(bytes);
    });
    // "Ready for a query" comes only after the commit.
    far.on("data", (bytes) => (losesReply ? bytes.includes("Z\0\0\0\x05I") && cut() : near.write(bytes)));
    for (const socket of [near, far]) {
      sockets.add(socket.on("error", () => {}));
      socket.on("close", () => sockets.delete(socket) && near.destroy() && far.destroy());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  atEnd(() => void (server.close() && cut()));
  url.port = String((server.address() as AddressInfo).port);
  return {
    url: url.href,
    cut,
    mend() {
      [isCut, isSilent] = [false, false];
    },
    /** Whatever is sent is lost, and nothing says so. */
    silence() {
      isSilent = true;
    },
    /** The next query that holds this text is committed, and the link is cut before its reply. */
    cutAfterCommitOf(text: string) {
      doomed = text;
    },
  };
}
