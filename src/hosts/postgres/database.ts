import { createHash } from "node:crypto";
import pg from "pg";
import { ChangeEmitter } from "#arcade/online/change-emitter.ts";
import { UsageError, UserError } from "#arcade/user-error.ts";
import { causeOf } from "#store/store.ts";
import type { Log } from "../server/log.ts";
import { migrate, type Query } from "./migrations.ts";

/** The query was not sent, or its answer never came: it may have taken effect all the same. */
export class DatabaseAway extends UserError {
  constructor() {
    super("The arcade's database is away just now. Please try again in a while.");
  }
}

export function nullIfAway(error: unknown): null {
  if (error instanceof DatabaseAway) return null;
  throw error;
}

/** Whether the values themselves were refused, so that trying again is no use. */
export function isBadData(error: unknown): boolean {
  return error instanceof pg.DatabaseError && /^(22|23|54)/.test(error.code ?? "");
}

export interface DatabaseOptions {
  readonly log?: Log;
  /** Silence for so long means that the database is away. */
  readonly timeoutMs?: number;
  /** How often it is then tried. */
  readonly retryMs?: number;
}

/** Each query takes a millisecond or so, and PostgreSQL admits a hundred connections unless it is told otherwise. */
const POOL = { max: 4, idleTimeoutMillis: 120_000, allowExitOnIdle: true };

/** No plan here depends on the values. Left to choose, PostgreSQL plans the commonest queries again at every use. */
const PLAN_ONCE = "SET plan_cache_mode = force_generic_plan";

/** States that waiting can mend: a lost link, a login that is refused, a full disk, a shutdown, a standby. */
const AWAY_STATES = /^(08|28|3D|53|57|58|25006)/;

/** A node's connections to PostgreSQL. It emits a change when the database goes away, and when it is back. */
export class Database extends ChangeEmitter {
  /** How many queries have been sent. */
  queries = 0;
  /** While it is, every query fails at once. */
  isAway = false;
  readonly retryMs: number;
  readonly #url: string;
  readonly #pool: pg.Pool;
  readonly #log: Log;
  readonly #timeoutMs: number;
  #retry: NodeJS.Timeout | undefined;

  constructor(url: string, { log = (): void => {}, timeoutMs = 5000, retryMs = 1000 }: DatabaseOptions = {}) {
    super();
    this.#url = url;
    this.#log = log;
    this.#timeoutMs = timeoutMs;
    this.retryMs = retryMs;
    const onConnect = async (client: pg.ClientBase): Promise<void> => void (await client.query(PLAN_ONCE));
    this.#pool = new pg.Pool({ ...this.#settings(), ...POOL, query_timeout: timeoutMs, onConnect });
    // An idle connection that breaks leaves the pool by itself, and the next query finds out whether that matters.
    this.#pool.on("error", () => {});
  }

  /** One statement, which is committed when this resolves. It rejects with `DatabaseAway`, or with a fault in the SQL. */
  readonly query: Query = async <Row extends object>(text: string, values: readonly unknown[] = []): Promise<Row[]> => {
    if (this.isAway) throw new DatabaseAway();
    this.queries++;
    try {
      const { rows } = await this.#pool.query<Row>({ name: nameOf(text), text, values: [...values] });
      // After a burst of queries V8 takes pg's array for long-lived, and would keep all in it until a full collection.
      return rows.splice(0);
    } catch (error) {
      if (error instanceof pg.DatabaseError && !AWAY_STATES.test(error.code ?? "")) throw error;
      this.#goAway(error);
      throw new DatabaseAway();
    }
  };

  /** For long work such as an import: it has a connection of its own, and no time limit. */
  async transaction<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
    const client = new pg.Client(this.#settings());
    // The query that is under way, or the next, rejects with it.
    client.on("error", () => {});
    const query: Query = async <Row extends object>(text: string, values: readonly unknown[] = []): Promise<Row[]> =>
      (await client.query<Row>(text, [...values])).rows;
    try {
      await client.connect();
      await query("BEGIN");
      const result = await work(query);
      await query("COMMIT");
      return result;
    } finally {
      await client.end();
    }
  }

  async close(): Promise<void> {
    clearTimeout(this.#retry);
    if (!this.#pool.ending) await this.#pool.end();
  }

  #settings(): pg.ClientConfig {
    return { connectionString: this.#url, connectionTimeoutMillis: this.#timeoutMs, keepAlive: true };
  }

  #goAway(error: unknown): void {
    if (this.isAway || this.#pool.ending) return;
    this.isAway = true;
    this.#log(`the database is away: ${reasonOf(error)}`);
    this.#tryLater();
    this.changed();
  }

  #tryLater(): void {
    this.#retry = setTimeout(async () => {
      // A standby answers too, but takes no saves.
      const answer = await this.#pool.query("SHOW transaction_read_only").catch(() => null);
      if (this.#pool.ending) return;
      if (answer?.rows[0].transaction_read_only !== "off") return this.#tryLater();
      this.isAway = false;
      this.#log("the database is back");
      this.changed();
    }, this.retryMs).unref();
  }
}

const statementNames = new Map<string, string>();

/** A connection plans a named statement only once, which about halves the database's work. Every node's names agree. */
function nameOf(text: string): string {
  const name = statementNames.get(text) ?? createHash("sha256").update(text).digest("base64url");
  statementNames.set(text, name);
  return name;
}

const URL_SHAPE = "postgres://USER:PASSWORD@HOST:PORT/NAME, with any / ? or # in the password percent-encoded";

/** Connects, and brings the tables up to date. No message ever quotes the URL, which may hold a password. */
export async function openDatabase(typedUrl: string, options?: DatabaseOptions): Promise<Database> {
  const url = checkedUrl(typedUrl.trim());
  const { host, port } = new pg.Client(url);
  const database = new Database(url, options);
  await database.transaction(migrate).catch((error: unknown) => {
    throw new UserError(`cannot use the database at ${host}:${port}: ${reasonOf(error)}`);
  });
  return database;
}

function checkedUrl(url: string): string {
  // A bare / ? or # in a password ends the host early, and a part of the password would be printed as the port or name.
  const isWhole = /^postgres(ql)?:\/\/(?!$)[^/?#]*([/?][^@#]*)?$/.test(url);
  // A URL for a socket has no host.
  if (!isWhole || !URL.canParse(url.replace("@/", "@localhost/")))
    throw new UsageError(`the database URL should look like ${URL_SHAPE}`);
  // pg takes each of these for verify-full, and says so in nine lines.
  return url.includes("uselibpqcompat")
    ? url
    : url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)/, "verify-full");
}

/** A name with several addresses fails with one error for each. */
function reasonOf(error: unknown): string {
  return causeOf(error instanceof AggregateError ? error.errors[0] : error);
}
