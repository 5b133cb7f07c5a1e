import { createHash } from "node:crypto";
import type { GameEntry, NodeAddress, NodeEntry } from "#arcade/online/other-nodes.ts";
import type { Query } from "../postgres/migrations.ts";
import { LEASE_MS, type SharedDirectory } from "./shared-directory.ts";

/** Each node reads every other's games, so without a bound the database's work grows as the square of the nodes. */
const MOST_GAMES_BYTES = 32_000;

/** Every other node's summary comes as one value, since a row for each costs both ends several times as much. */
const RENEW = `
  WITH lease AS (
    INSERT INTO nodes VALUES ($1, $2, $3, coalesce($4, '[]'), now() + $5 * interval '1 millisecond')
    ON CONFLICT (id) DO UPDATE SET (summary, games, expires) = ($3, coalesce($4, nodes.games), excluded.expires)
    RETURNING xmax = 0 AS is_new
  ),
  added AS (INSERT INTO node_keys SELECT json_array_elements_text($6), $1 ON CONFLICT DO NOTHING),
  removed AS (DELETE FROM node_keys WHERE cardinality($7::text[]) > 0 AND node = $1 AND key_hash = ANY($7))
  SELECT is_new AS "isNew", (SELECT string_agg(summary, ',') FROM nodes WHERE id <> $1 AND expires > now()) AS others
  FROM lease`;

const GAMES = "SELECT id, games FROM nodes WHERE id = ANY($1)";

const HOLDER = `
  SELECT id, address FROM node_keys JOIN nodes ON id = node
  WHERE key_hash = $1 AND id <> $2 AND expires > now() ORDER BY since DESC LIMIT 1`;

const SWEEP = "DELETE FROM nodes WHERE expires < now()";
const RENEWALS_A_SWEEP = 600;

/** What is read of every node at every heartbeat. */
interface Summary extends Omit<NodeEntry, "games"> {
  /** Raised whenever its games change. */
  readonly gamesVersion: number;
  readonly gamesBytes: number;
}

interface Renewed {
  readonly isNew: boolean;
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
  #gamesVersion = 0;
  /** By node, the longest unread first. */
  readonly #games = new Map<string, { readonly version: number; readonly games: readonly GameEntry[] }>();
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
    const games = JSON.stringify(node.games);
    const newGames = games === this.#sentGames ? null : games;
    if (newGames !== null) this.#gamesVersion++;
    const { id, address, players, load } = node;
    const summary: Summary = { id, address, players, load, gamesVersion: this.#gamesVersion, gamesBytes: games.length };
    const values = [
      id,
      address,
      summary,
      newGames,
      this.#leaseMs,
      JSON.stringify(added.map(hashOf)),
      removed.map(hashOf),
    ];
    this.#sentGames = null;
    const [{ isNew, others }] = (await this.#query<Renewed>(RENEW, values).catch((error: unknown) => {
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
    return this.#withGames(JSON.parse(`[${others ?? ""}]`));
  }

  async release(nodeId: string): Promise<void> {
    await this.#query("DELETE FROM nodes WHERE id = $1", [nodeId]);
  }

  async holderOf(key: string, askerId: string): Promise<NodeAddress | null> {
    return (await this.#query<NodeAddress>(HOLDER, [hashOf(key), askerId]))[0] ?? null;
  }

  /** In order of id, so that a lobby's rows keep their places. */
  async #withGames(nodes: Summary[]): Promise<NodeEntry[]> {
    const known = this.#games;
    nodes.sort((a, b) => (a.id < b.id ? -1 : 1));
    const due = this.#dueAmong(nodes);
    const rows = due.size > 0 ? await this.#query<{ id: string; games: string }>(GAMES, [[...due.keys()]]) : [];
    for (const [id, version] of due) {
      known.delete(id);
      known.set(id, { version, games: JSON.parse(rows.find((row) => row.id === id)?.games ?? "[]") });
    }
    return nodes.map(({ id, address, players, load }) => ({
      id,
      address,
      players,
      load,
      games: known.get(id)?.games ?? [],
    }));
  }

  /** The versions of the games that have changed since they were read, by node. In a large arcade they take turns. */
  #dueAmong(nodes: readonly Summary[]): Map<string, number> {
    const live = new Map(nodes.map((node) => [node.id, node]));
    const due = new Map<string, number>();
    let room = MOST_GAMES_BYTES;
    for (const { id } of nodes) if (!this.#games.has(id)) this.#games.set(id, { version: 0, games: [] });
    for (const [id, { version }] of this.#games) {
      const node = live.get(id);
      if (!node) this.#games.delete(id);
      else if (node.gamesVersion !== version && room > 0) {
        due.set(id, node.gamesVersion);
        room -= node.gamesBytes;
      }
    }
    return due;
  }
}

function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}
