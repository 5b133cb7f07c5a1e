import { createHash } from "node:crypto";
import type { GameEntry, NodeAddress, NodeEntry } from "#arcade/online/other-nodes.ts";
import type { Query } from "../postgres/migrations.ts";
import { LEASE_MS, type SharedDirectory } from "./shared-directory.ts";

/** Each node reads every other's games, so without a bound the database's work grows as the square of the nodes. */
const MOST_GAMES_BYTES = 32_000;

/**
 * One statement a heartbeat. It leaves out the games of a node when they are as they were last read. In a large arcade
 * the rest take turns, from the node after `$10`.
 */
const RENEW = `
  WITH lease AS (
    INSERT INTO nodes VALUES ($1, $2, $3, $4, $5, md5($5), now() + $6 * interval '1 millisecond')
    ON CONFLICT (id) DO UPDATE SET (players, load, games, games_hash, expires) =
      (excluded.players, excluded.load, excluded.games, excluded.games_hash, excluded.expires)
    RETURNING xmax = 0 AS is_new
  ),
  added AS (INSERT INTO node_keys SELECT unnest($7::text[]), $1 ON CONFLICT DO NOTHING),
  removed AS (DELETE FROM node_keys WHERE node = $1 AND key_hash = ANY($8))
  SELECT is_new, id, address, players, load, games_hash, CASE WHEN is_due THEN games END AS games
  FROM (
    SELECT *, bytes > 0 AND sum(bytes) OVER (ORDER BY id <= $10 COLLATE "C", id COLLATE "C") - bytes < ${MOST_GAMES_BYTES} AS is_due
    FROM (
      SELECT *, CASE WHEN games_hash IS DISTINCT FROM $9::jsonb ->> id THEN octet_length(games) END AS bytes
      FROM lease LEFT JOIN nodes ON id <> $1 AND expires > now()
    ) changed
  ) others ORDER BY id COLLATE "C"`;

const HOLDER = `
  SELECT id, address FROM node_keys JOIN nodes ON id = node
  WHERE key_hash = $1 AND id <> $2 AND expires > now() ORDER BY since DESC LIMIT 1`;

const SWEEP = "DELETE FROM nodes WHERE expires < now()";
const RENEWALS_A_SWEEP = 600;

/** With no other node, there is one row whose `id` is null. */
interface NodeRow extends Omit<NodeEntry, "id" | "games"> {
  readonly is_new: boolean;
  readonly id: string | null;
  readonly games_hash: string;
  readonly games: string | null;
}

/** One node's way to the directory in PostgreSQL. Leases run by the database's clock, and keys are kept as hashes. */
export class PostgresDirectory implements SharedDirectory {
  readonly #query: Query;
  readonly #leaseMs: number;
  /** Only changes are sent. A query that fails may have taken effect, which leaves some keys in doubt. */
  #keys = { surely: new Set<string>(), perhaps: new Set<string>() };
  /** By node, as they were last read. */
  #games = new Map<string, { readonly hash: string | null; readonly games: readonly GameEntry[] }>();
  /** The node whose games had the last turn. */
  #lastRead = "";
  #renewals = 0;

  constructor(query: Query, leaseMs: number = LEASE_MS) {
    this.#query = query;
    this.#leaseMs = leaseMs;
  }

  async renew(node: NodeEntry, keys: ReadonlySet<string>): Promise<NodeEntry[]> {
    if (this.#renewals++ % RENEWALS_A_SWEEP === 0) await this.#query(SWEEP);
    const { surely, perhaps } = this.#keys;
    const added = [...keys].filter((key) => !surely.has(key));
    const removed = [...perhaps].filter((key) => !keys.has(key));
    for (const key of added) perhaps.add(key);
    for (const key of removed) surely.delete(key);
    const lease = [node.id, node.address, node.players, node.load, JSON.stringify(node.games), this.#leaseMs];
    const known = Object.fromEntries([...this.#games].map(([id, { hash }]) => [id, hash]));
    const rows = await this.#query<NodeRow>(RENEW, [
      ...lease,
      added.map(hashOf),
      removed.map(hashOf),
      known,
      this.#lastRead,
    ]).catch((error: unknown) => {
      // The lease may have been made anew, with the reply that says so lost.
      surely.clear();
      throw error;
    });
    const wereKeysLost = rows[0]?.is_new && added.length < keys.size;
    this.#keys = { surely: new Set(wereKeysLost ? added : keys), perhaps: new Set(keys) };
    const others = this.#entriesOf(rows);
    return wereKeysLost ? this.renew(node, keys) : others;
  }

  async release(nodeId: string): Promise<void> {
    await this.#query("DELETE FROM nodes WHERE id = $1", [nodeId]);
  }

  async holderOf(key: string, askerId: string): Promise<NodeAddress | null> {
    return (await this.#query<NodeAddress>(HOLDER, [hashOf(key), askerId]))[0] ?? null;
  }

  #entriesOf(rows: readonly NodeRow[]): NodeEntry[] {
    const known = this.#games;
    this.#games = new Map();
    const read = rows.flatMap(({ id, games }) => (id !== null && games !== null ? id : []));
    this.#lastRead = read.findLast((id) => id <= this.#lastRead) ?? read.at(-1) ?? this.#lastRead;
    return rows.flatMap(({ id, address, players, load, games_hash: hash, games: text }) => {
      if (id === null) return [];
      const latest = text === null ? (known.get(id) ?? { hash: null, games: [] }) : { hash, games: JSON.parse(text) };
      this.#games.set(id, latest);
      return { id, address, players, load, games: latest.games };
    });
  }
}

function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}
