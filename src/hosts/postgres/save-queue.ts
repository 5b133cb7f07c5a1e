import { randomUUID } from "node:crypto";
import { ChangeEmitter } from "#arcade/online/change-emitter.ts";
import { causeOf } from "#store/store.ts";
import type { Log } from "../server/log.ts";
import { type Database, DatabaseAway, isBadData } from "./database.ts";
import { type NumberedSave, SpillFolder } from "./spill-folder.ts";

/** What `land_saves` takes. */
export type Save = { readonly kind: "append" | "replace" | "score" } & Readonly<Record<string, string | number | null>>;

interface Waiting {
  readonly save: NumberedSave;
  readonly bytes: number;
  readonly settle: (fault?: unknown) => void;
}

const MOST_WAITING_BYTES = 128 * 1024 * 1024;
const BATCH_BYTES = 256 * 1024;
/** What a save takes apart from a file's text. */
const USUAL_BYTES = 512;

/**
 * Every save of one process, on its way to the database: in order, each once, and many to a commit. It emits a change
 * when it stalls, and when it has caught up.
 */
export class SaveQueue extends ChangeEmitter {
  /** From the moment that the database goes away until all that waited is committed. */
  isStalled = false;
  /** Gets the epoch of a visit whose account has been taken over. */
  onTakenOver: (epoch: number) => void = (): void => {};
  readonly #id = randomUUID();
  readonly #database: Database;
  readonly #spills: SpillFolder;
  readonly #log: Log;
  readonly #waiting: Waiting[] = [];
  #waitingBytes = 0;
  #lastNumber = 0;
  #lastSpilled = 0;
  #sending: Promise<void> | null = null;
  #diskWork: Promise<void> = Promise.resolve();
  #retry: NodeJS.Timeout | undefined;
  #isClosed = false;
  /** So that one that lasts is logged once. */
  readonly #faults = new Set<string>();

  constructor(database: Database, folder: string, log: Log) {
    super();
    this.#database = database;
    this.#spills = new SpillFolder(folder);
    this.#log = log;
    database.onChange(() => (database.isAway ? this.#stall() : this.#send()));
  }

  get length(): number {
    return this.#waiting.length;
  }

  /** Resolves once it is committed or, if the queue has stalled, once it is on the disk. */
  add(save: Save): Promise<void> {
    const bytes = USUAL_BYTES + String(save.base64).length;
    return new Promise((resolve, reject) => {
      if (this.#waitingBytes + bytes > MOST_WAITING_BYTES) throw new Error("too much is waiting for the database");
      const settle = (fault?: unknown): void => (fault ? reject(fault) : resolve());
      this.#waiting.push({ save: { ...save, number: ++this.#lastNumber }, bytes, settle });
      this.#waitingBytes += bytes;
      if (this.isStalled) this.#spill();
      else this.#send();
    });
  }

  /** Commits what other processes have left in the folder. */
  async landSpilled(): Promise<void> {
    const count = await this.#spills.drain(this.#id, (queue, saves) => this.#landAll(queue, saves));
    if (count > 0) this.#log(`saves that had waited on the disk are in the database: ${count}`);
  }

  /** Whatever is not committed is then on the disk. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#sending;
    clearTimeout(this.#retry);
    if (this.length > 0) this.#spill();
    await this.#diskWork;
    if (this.length > 0) this.#log(`saves that wait in ${this.#spills.path} for the next start: ${this.length}`);
  }

  #send(): void {
    clearTimeout(this.#retry);
    if (!this.#isClosed) this.#sending ??= this.#sendAll();
  }

  async #sendAll(): Promise<void> {
    try {
      // Another process may have died in the outage. Even with nothing to wait for, saves made together share a commit.
      await (this.isStalled && !this.#database.isAway && this.landSpilled().catch(this.#logFault));
      while (this.length > 0) await this.#sendBatch();
      if (!this.#database.isAway) this.#resume();
    } catch (error) {
      this.#logFault(error);
      this.#stall();
      this.#retry = setTimeout(() => this.#send(), this.#database.retryMs).unref();
    }
    this.#sending = null;
  }

  async #sendBatch(): Promise<void> {
    let room = BATCH_BYTES;
    const batch: Waiting[] = [];
    for (const each of this.#waiting) {
      batch.push(each);
      room -= each.bytes;
      if (room <= 0) break;
    }
    const refused = await this.#land(
      this.#id,
      batch.map(({ save }) => save),
    );
    for (const { save, bytes, settle } of this.#waiting.splice(0, batch.length)) {
      this.#waitingBytes -= bytes;
      settle(refused.includes(save) && new Error("the database refused it"));
    }
  }

  async #landAll(queue: string, saves: readonly NumberedSave[]): Promise<void> {
    const count = Math.ceil(JSON.stringify(saves).length / BATCH_BYTES);
    const size = Math.ceil(saves.length / count);
    for (let first = 0; first < saves.length; first += size) await this.#land(queue, saves.slice(first, first + size));
  }

  /** Returns those that the database will never take, which must not hold up the rest. */
  async #land(queue: string, saves: readonly NumberedSave[]): Promise<NumberedSave[]> {
    try {
      const text = "SELECT land_saves($1, $2, $3) AS epoch";
      const lastNumber = saves.reduce((last, { number }) => Math.max(last, number), 0);
      const lost = await this.#database.query<{ epoch: string }>(text, [queue, lastNumber, JSON.stringify(saves)]);
      for (const { epoch } of lost) this.onTakenOver(Number(epoch));
      return [];
    } catch (error) {
      if (!isBadData(error)) throw error;
      if (saves.length === 1) {
        this.#log(`the database refused a save: ${causeOf(error)}`);
        return [...saves];
      }
    }
    const refused: NumberedSave[] = [];
    for (const save of saves) refused.push(...(await this.#land(queue, [save])));
    return refused;
  }

  #stall(): void {
    this.#spill();
    if (this.isStalled) return;
    this.isStalled = true;
    this.changed();
  }

  #resume(): void {
    if (!this.isStalled) return;
    this.isStalled = false;
    this.#faults.clear();
    this.#diskWork = this.#diskWork.then(() => this.#spills.remove(this.#id)).catch(this.#logFault);
    this.changed();
  }

  /** After a failure the same saves are tried with the next: were one skipped, a later one's number would shut it out. */
  #spill(): void {
    this.#diskWork = this.#diskWork.then(async () => {
      const fresh = this.#waiting.filter(({ save }) => save.number > this.#lastSpilled);
      const last = fresh.at(-1);
      if (!last) return;
      try {
        await this.#spills.append(
          this.#id,
          fresh.map(({ save }) => save),
        );
        this.#lastSpilled = last.save.number;
      } catch (error) {
        this.#logFault(`they are only in memory, as ${this.#spills.path} cannot be written: ${causeOf(error)}`);
      }
      for (const { settle } of fresh) settle();
    });
  }

  readonly #logFault = (error: unknown): void => {
    const cause = causeOf(error);
    if (error instanceof DatabaseAway || this.#faults.has(cause)) return;
    this.#faults.add(cause);
    this.#log(`saves are waiting: ${cause}`);
  };
}
