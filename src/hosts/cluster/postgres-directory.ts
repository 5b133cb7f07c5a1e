import { createHash } from "node:crypto";
import { type GameEntry, isJoinable, type NodeAddress, type NodeEntry } from "#arcade/online/other-nodes.ts";
import type { Query } from "../postgres/migrations.ts";
import { LEASE_MS, type SharedDirectory } from "./shared-directory.ts";

/**
 * About how many games of other nodes a lobby lists, which is more than anyone scrolls through. Each node reads every
 * other's, so without a bound the database's work grows as the square of the nodes.
 */
const MOST_GAMES = 200;

/**
 * The other nodes come as one value, since a row for each costs both ends several times as much. A node's games come
 * only if they were written after $8, the snapshot that the last heartbeat read from.
 */
const RENEW = `
  WITH lease AS (
    INSERT INTO nodes VALUES ($1, $2, $3, coalesce($4, '[]'), pg_current_xact_id(), now() + $5 * interval '1 millisecond')
    ON CONFLICT (id) DO UPDATE SET summary = $3, expires = excluded.expires, games = coalesce($4, nodes.games),
      games_written = CASE WHEN $4 IS NULL THEN nodes.games_written ELSE excluded.games_written END
    RETURNING xmax = 0 AS is_new
  ),
  added AS (INSERT INTO node_keys SELECT json_array_elements_text($6), $1 ON CONFLICT DO NOTHING),
  removed AS (DELETE FROM node_keys WHERE cardinality($7::text[]) > 0 AND node = $1 AND key_hash = ANY($7))
  SELECT is_new AS "isNew", pg_current_snapshot() AS snapshot, (
    SELECT string_agg(CASE WHEN pg_visible_in_snapshot(games_written, $8) THEN summary ELSE summary || ',' || games END, '],[')
    FROM nodes WHERE id <> $1 AND expires > now()
  ) AS others
  FROM lease`;

const HOLDER = `
  SELECT id, address FROM node_keys JOIN nodes ON id = node
  WHERE key_hash = $1 AND id <> $2 AND expires > now() ORDER BY since DESC LIMIT 1`;

const SWEEP = "DELETE FROM nodes WHERE expires < now()";
const RENEWALS_A_SWEEP = 600;

/** What a heartbeat reads of each node. The first four are its summary, which is kept without brackets. */
type Heard = [id: string, address: string, players: number, load: number | null, games?: GameEntry[]];

interface Renewed {
  readonly isNew: boolean;
  readonly snapshot: string;
  readonly others: string | null;
}

/** One node's way to the directory in PostgreSQL. Leases run by the database's clock, and keys are kept as hashes. */
export class PostgresDirectory implements SharedDirectory {
  readonly #query: Query;
  readonly #leaseMs: number;
  /** Only changes are sent. A query that fails may have taken effect, which leaves some keys in doubt. */
  readonly #keys = { surely: new Set<string>(), perhaps: new Set<string>() };
  /** This node's games, as the database surely has them. */
  #sentGames: string | null = null;
  /** The other nodes by id, as they were in `#snapshot`. With none, all their games are read again. */
  #known = new Map<string, NodeEntry>();
  #snapshot: string | null = null;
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
    const games = JSON.stringify(shareOf(node.games, this.#known.size));
    const newGames = games === this.#sentGames ? null : games;
    const { id, address, players, load } = node;
    const values = [
      id,
      address,
      JSON.stringify([id, address, players, load] satisfies Heard).slice(1, -1),
      newGames,
      this.#leaseMs,
      JSON.stringify(added.map(hashOf)),
      removed.map(hashOf),
      this.#snapshot,
    ];
    this.#sentGames = null;
    this.#snapshot = null;
    const [{ isNew, snapshot, others }] = (await this.#query<Renewed>(RENEW, values).catch((error: unknown) => {
      // The lease may have been made anew, with the reply that says so lost.
      surely.clear();
      throw error;
    })) as [Renewed];
    if (isNew && (added.length < keys.size || newGames === null)) {
      surely.clear();
      return this.renew(node, keys);
    }
    for (const key of added) surely.add(key);
    for (const key of removed) perhaps.delete(key);
    this.#sentGames = games;
    const heard: Heard[] = others === null ? [] : JSON.parse(`[[${others}]]`);
    // A node whose lease had run out is back, with games that were forgotten here.
    if (heard.some(([id, , , , games]) => !games && !this.#known.has(id))) return this.renew(node, keys);
    // A lease that is new may be in another database, where the old snapshot meant nothing.
    this.#snapshot = isNew ? null : snapshot;
    return this.#entriesOf(heard);
  }

  async release(nodeId: string): Promise<void> {
    await this.#query("DELETE FROM nodes WHERE id = $1", [nodeId]);
  }

  async holderOf(key: string, askerId: string): Promise<NodeAddress | null> {
    return (await this.#query<NodeAddress>(HOLDER, [hashOf(key), askerId]))[0] ?? null;
  }

  /** In order of id, so that a lobby's rows keep their places. One that is unchanged keeps its entry, to spare the heap. */
  #entriesOf(heard: readonly Heard[]): NodeEntry[] {
    const known = this.#known;
    const nodes = heard.map(([id, address, players, load, games]): NodeEntry => {
      const last = known.get(id);
      if (last && !games && last.players === players && last.load === load) return last;
      const node = { id, address, players, load, games: games ?? last?.games ?? [] };
      known.set(id, node);
      return node;
    });
    if (known.size > nodes.length) this.#known = new Map(nodes.map((node) => [node.id, node]));
    return nodes.sort((a, b) => (a.id < b.id ? -1 : 1));
  }
}

/** Each node has an equal share of another's lobby. If it has more games, those that can be joined come first. */
function shareOf(games: readonly GameEntry[], otherNodes: number): readonly GameEntry[] {
  const share = Math.ceil(MOST_GAMES / Math.max(1, otherNodes));
  if (games.length <= share) return games;
  return games.toSorted((a, b) => Number(isJoinable(b)) - Number(isJoinable(a))).slice(0, share);
}

function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}
