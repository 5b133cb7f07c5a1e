import { NameRegistry, namesNear } from "#arcade/online/names.ts";
import type { Store } from "#store/store.ts";
import {
  type Account,
  type AccountLimits,
  type Accounts,
  guestStore,
  playerStore,
  type Visitor,
} from "../server/accounts.ts";
import type { Log } from "../server/log.ts";
import { type Database, DatabaseAway, nullIfAway } from "./database.ts";
import { claimIf, claimNearest, claimOneOf, claimValues, nextNames } from "./names.ts";
import { type FileRow, filesAmong, readFiles, savedThrough, storageHolding } from "./player-files.ts";
import type { SaveQueue } from "./save-queue.ts";

/** A node that is killed leaves its guests' names taken for so long. */
const HELD_UNTIL = "now() + interval '10 minutes'";

/**
 * A whole login, in one round trip and one commit. The name and files are read once the player's row is locked, so they
 * are as any save, login or leaving that it had to wait for left them.
 */
const TAKE_OVER = `
  WITH visit AS (
    INSERT INTO players (id, held_until) VALUES ($1, ${HELD_UNTIL})
    ON CONFLICT (id) DO UPDATE SET epoch = nextval('epochs'), held_until = CASE WHEN players.held_until IS NOT NULL THEN ${HELD_UNTIL} END
    RETURNING id, epoch, held_until, name_of(id) AS name
  ), claimed AS (${claimIf("(SELECT name IS NULL FROM visit)")})
  SELECT epoch, coalesce(name, (SELECT name FROM claimed)) AS name, held_until IS NULL AS "hasSaved",
    (SELECT last_value FROM first_saves) AS "firstSaves", files.*
  FROM visit LEFT JOIN files_of(visit.id) files ON true`;

const COUNT_SAVED = "SELECT count(*)::int FROM players WHERE held_until IS NULL";

/** A locked row is having its first save, or being entered. To wait for it could deadlock with a batch of saves. */
const RENEW_NAMES = `
  UPDATE players SET held_until = ${HELD_UNTIL}
  WHERE id IN (SELECT id FROM players WHERE id = ANY ($1) AND held_until IS NOT NULL FOR UPDATE SKIP LOCKED)`;

const FREE_NAMES =
  "DELETE FROM players WHERE id IN (SELECT id FROM players WHERE held_until < now() FOR UPDATE SKIP LOCKED)";

const TAKEN_OVER = `
  SELECT visit.epoch FROM unnest($1::text[], $2::bigint[]) AS visit (id, epoch) JOIN players USING (id)
  WHERE players.epoch > visit.epoch`;

const AWAY = "The database is away. Play on: your saves wait, and go in when it is back.";
const BACK = "The database is back, and all that waited is saved.";

interface Visit {
  readonly visitor: Visitor;
  readonly account: Account;
}

interface TakenOver extends FileRow {
  readonly epoch: string;
  readonly name: string | null;
  readonly hasSaved: boolean;
  readonly firstSaves: string;
}

/** The accounts that all nodes share. Each visit has an epoch, later than any before it, and its saves carry that. */
export class DatabaseAccounts implements Accounts {
  readonly #database: Database;
  readonly #queue: SaveQueue;
  readonly #limits: AccountLimits;
  /** By epoch. */
  readonly #visits = new Map<number, Visit>();
  /** Of guests who came in while the database was away. */
  readonly #ownNames = new NameRegistry();
  #reopensMs = 0;
  /** For good, since no account is ever removed. */
  #isFull = false;

  constructor(database: Database, queue: SaveQueue, limits: AccountLimits) {
    this.#database = database;
    this.#queue = queue;
    this.#limits = limits;
    queue.onTakenOver = (epoch): void => this.#visits.get(epoch)?.visitor.onTakenOver?.();
    queue.onChange(() => {
      // The other nodes have yet to find that it is back, and to send what a caller here would want to read.
      this.#reopensMs = performance.now() + 2 * database.retryMs;
      for (const { account } of this.#visits.values()) {
        if (!account.isGuest) account.store.onProblem(queue.isStalled ? AWAY : BACK);
      }
    });
  }

  get isAway(): boolean {
    return this.#queue.isStalled || performance.now() < this.#reopensMs;
  }

  async enter(visitor: Visitor): Promise<Account | null> {
    if (!visitor.isGuest) return this.isAway ? null : this.#enter(visitor).catch(nullIfAway);
    return (await this.#enter(visitor).catch(nullIfAway)) ?? this.#enterUnlisted(visitor);
  }

  async read(id: string, log: Log): Promise<Store> {
    if (this.isAway) throw new DatabaseAway();
    const held = storageHolding(await readFiles(this.#database.query, id));
    return playerStore(held, this.#limits, (problem) => log(`a player (${id}): ${problem}`));
  }

  async checkVisits(): Promise<void> {
    const ids = [...this.#visits.values()].map(({ visitor }) => visitor.id);
    const lost = await this.#database.query<{ epoch: string }>(TAKEN_OVER, [ids, [...this.#visits.keys()]]);
    for (const { epoch } of lost) this.#queue.onTakenOver(Number(epoch));
  }

  /** Keeps the names of those here who have saved nothing, and frees those that no node keeps. Call it every minute. */
  async renewNames(): Promise<void> {
    const ids = [...this.#visits.values()].map(({ visitor }) => visitor.id);
    const { query } = this.#database;
    await query(RENEW_NAMES, [ids]);
    await query(FREE_NAMES);
  }

  async #enter(visitor: Visitor): Promise<Account> {
    const { id, wantedName, log } = visitor;
    const { query } = this.#database;
    const limits = this.#limits;
    const values = claimValues(id, nextNames(namesNear(wantedName)));
    const rows = await query<TakenOver>(TAKE_OVER, values);
    const [row] = rows as [TakenOver];
    const epoch = Number(row.epoch);
    const isGuest = visitor.isGuest || !(row.hasSaved || (await this.#hasRoom(Number(row.firstSaves))));
    const name = row.name ?? (await claimNearest(query, id, wantedName));
    const held = isGuest ? null : storageHolding(filesAmong(rows));
    const logProblem: Log = (problem): void => log(`${account.name} (${id}): ${problem}`);
    const account = {
      name,
      isGuest,
      store: held
        ? playerStore(savedThrough(this.#queue, held, { player: id, epoch }), limits, logProblem)
        : guestStore(limits, log),
      async rename(wanted: string): Promise<boolean> {
        // The row has lapsed if the database was away for long.
        await query(`INSERT INTO players VALUES ($1, $2, ${HELD_UNTIL}) ON CONFLICT DO NOTHING`, [id, epoch]);
        if ((await claimOneOf(query, id, [wanted])) === null) return false;
        account.name = wanted;
        if (!isGuest) await query("UPDATE players SET held_until = NULL WHERE id = $1", [id]);
        return true;
      },
      leave: async (): Promise<void> => {
        this.#visits.delete(epoch);
        // A first save may be waiting, and a row that is left behind lapses by itself.
        if (this.#queue.isStalled) return;
        const text = "DELETE FROM players WHERE id = $1 AND epoch = $2 AND held_until IS NOT NULL";
        await query(text, [id, epoch]).catch(() => {});
      },
    };
    this.#visits.set(epoch, { visitor, account });
    return account;
  }

  /** `firstSaves` also counts those that were rolled back, so once it reaches the limit the players are counted. */
  async #hasRoom(firstSaves: number): Promise<boolean> {
    const { maxPlayers } = this.#limits;
    if (firstSaves < maxPlayers) return true;
    this.#isFull ||= ((await this.#database.query<{ count: number }>(COUNT_SAVED))[0]?.count ?? 0) >= maxPlayers;
    return !this.#isFull;
  }

  /** Such a guest may share a name with someone else, but is marked as a guest. */
  #enterUnlisted({ id, wantedName, log }: Visitor): Account {
    const names = this.#ownNames;
    const account = {
      name: names.claim(id, wantedName),
      isGuest: true,
      store: guestStore(this.#limits, log),
      async rename(name: string): Promise<boolean> {
        if (!names.isFree(id, name)) return false;
        account.name = names.claim(id, name);
        return true;
      },
      leave: async (): Promise<void> => names.release(id),
    };
    return account;
  }
}
