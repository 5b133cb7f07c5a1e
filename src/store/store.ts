import { setImmediate } from "node:timers/promises";
import { getSystemErrorMap } from "node:util";
import { asPlainJson, decode, encode, type Format } from "./format.ts";
import { Problems } from "./problems.ts";
import type { Storage } from "./storage.ts";

export interface StoreOptions {
  /** Gets what `onProblem` gets, for a server's operator. */
  readonly log?: (message: string) => void;
  /** The most that a format's `quotaFolder` may hold. */
  readonly quotaKb?: number;
}

/** So many take about a millisecond to decode, after which any tick that is due has its turn. */
const LINES_AT_ONCE = 200;
/** However small a file is, it takes a block of the disk. */
const LEAST_FILE_BYTES = 512;
const LINE_END = /\r\n?|\n/;
const IS_NEWER = "saved by a newer version, so left untouched";
/** Ends a torn line that has been reported, so that it is kept without being reported at every start. */
const TORN_MARK = " [cut off]";

interface ReadLog<Value> {
  readonly stamp: string;
  readonly records: readonly Value[];
}

/**
 * One player's saved data: logs of records, and documents that are replaced whole. Calls take effect in order and never
 * reject. A write shuts out other processes, and resolves, once flushed, to whether it was saved.
 */
export class Store {
  /** Gets one line for each kind of problem. */
  onProblem: (message: string) => void = (): void => {};
  readonly storage: Storage;
  readonly problems: Problems;
  readonly #quotaKb: number;
  /** By file, so that a log is decoded again only when someone else has changed it. */
  readonly #logs = new Map<string, ReadLog<object>>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(storage: Storage, { log, quotaKb = Number.POSITIVE_INFINITY }: StoreOptions = {}) {
    this.storage = storage;
    this.#quotaKb = quotaKb;
    this.problems = new Problems((message) => {
      log?.(message);
      this.onProblem(message);
    });
  }

  /** While it is, a write resolves though it still waits for a database, and no player may be told that it is saved. */
  get isDelayed(): boolean {
    return this.storage.isDelayed?.() ?? false;
  }

  /** A log's records, oldest first. They are kept in memory, and it is the same array until the log changes. */
  read<Value extends object>(log: Format<Value>): Promise<readonly Value[]> {
    return this.#read<readonly Value[]>(log.file, [], async () => {
      const stamp = await this.storage.stamp(log.file);
      const known = this.#logs.get(log.file) as ReadLog<Value> | undefined;
      const records = known?.stamp === stamp ? known.records : await this.#recordsOf(log);
      this.#logs.set(log.file, { stamp, records });
      return records;
    });
  }

  /** Like `read`, for a log that is not worth its memory. */
  scan<Value extends object>(log: Format<Value>): Promise<readonly Value[]> {
    return this.#read(log.file, [], () => this.#recordsOf(log));
  }

  /** The names of the files under a folder, which ends in a slash. */
  list(folder: string): Promise<string[]> {
    return this.#read(folder, [], async () => [...(await this.storage.sizes(folder)).keys()]);
  }

  /** It costs the same however long the log is. */
  append<Value extends object>(log: Format<Value>, records: readonly Value[]): Promise<boolean> {
    const { storage } = this;
    return this.#write(log, async () => {
      const end = await storage.readEnd(log.file);
      if (decode(log, end.trimEnd().split(LINE_END).at(-1) ?? "") === "newer") return "newer";
      const text = this.#closingOf(log, end) + records.map((record) => encode(log, record)).join("");
      await this.#checkQuota(log, text, "appended");
      const known = this.#logs.get(log.file);
      const isKnown = known !== undefined && known.stamp === (await storage.stamp(log.file));
      await storage.append(log.file, text);
      if (isKnown)
        this.#logs.set(log.file, { stamp: await storage.stamp(log.file), records: [...known.records, ...records] });
      return "added";
    });
  }

  /** Replaces a log's records, all or nothing. A record that stays keeps its text, as does a line that cannot be read. */
  rewrite<Value extends object>(log: Format<Value>, change: (records: Value[]) => readonly Value[]): Promise<boolean> {
    return this.#write(log, async () => {
      const lines = new Map<Value, string>();
      const unread: string[] = [];
      let isNewer = false;
      await this.#eachLine(log, (value, line) => {
        if (value === "newer") isNewer = true;
        else if (value === "damaged") unread.push(`${line}\n`);
        else lines.set(value, `${line.trim()}\n`);
      });
      if (isNewer) return "newer";
      const kept = change([...lines.keys()]).map((record) => lines.get(record) ?? encode(log, record));
      this.#logs.delete(log.file);
      await this.#replace(log, [...unread, ...kept].join(""));
      return "added";
    });
  }

  /** Null if there is none that can be used. */
  load<Value extends object>(document: Format<Value>): Promise<Value | null> {
    return this.#read(document.file, null, async () => {
      const text = await this.storage.read(document.file);
      const value = text === null ? null : this.#decode(document, await asPlainJson(text));
      return typeof value === "string" ? null : value;
    });
  }

  /** Null removes it. */
  save<Value extends object>(document: Format<Value>, value: Value | null): Promise<boolean> {
    return this.update(document, () => value);
  }

  /** Changes a document as it now stands, which may not be as it was loaded. Null is no document. */
  update<Value extends object>(document: Format<Value>, change: (old: Value | null) => Value | null): Promise<boolean> {
    return this.#write(document, async () => {
      const before = await this.storage.read(document.file);
      const plain = before && (await asPlainJson(before));
      const old = plain === null ? null : this.#decode(document, plain);
      if (old === "newer") return "newer";
      const value = change(old === "damaged" ? null : old);
      if (before && (old === "damaged" || plain !== before)) await this.storage.append(`${document.file}.old`, before);
      await (value ? this.#replace(document, encode(document, value, 2)) : this.storage.remove(document.file));
      return "replaced";
    });
  }

  /** Resolves when every call has taken effect, even one that was made only when an earlier one had. */
  async flush(): Promise<void> {
    for (let last: Promise<unknown> | undefined; last !== this.#queue; await setImmediate()) {
      last = this.#queue;
      await last;
    }
  }

  #read<Result>(file: string, absent: Result, work: () => Promise<Result>): Promise<Result> {
    return this.#enqueue(work).catch((error: unknown) => {
      this.problems.report(`read ${file}`, `cannot read ${this.storage.pathOf(file)}: ${causeOf(error)}`);
      return absent;
    });
  }

  /** A document that is replaced makes good an earlier failure. What a log has missed stays missed. */
  async #write({ file }: Format<object>, work: () => Promise<"added" | "replaced" | "newer">): Promise<boolean> {
    const path = this.storage.pathOf(file);
    const failed = (kind: string, message: string): false => {
      this.problems.reportUnsaved(file, kind, message);
      return false;
    };
    try {
      const outcome = await this.#enqueue(() => this.storage.locked(file, work));
      if (outcome === "replaced") this.problems.noteSaved(file);
      return outcome !== "newer" || failed(`newer ${file}`, `${path}: ${IS_NEWER}`);
    } catch (error) {
      return failed(`write ${causeOf(error)}`, `cannot save to ${path}: ${causeOf(error)}`);
    }
  }

  #enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** What a log that ends so needs before its next record, which a torn line must not eat. */
  #closingOf(log: Format<object>, end: string): string {
    const last = end.split(LINE_END).at(-1) ?? "";
    if (last.trim() === "") return end === "" || end.endsWith("\n") ? "" : "\n";
    const mayBeLongRecord = last === end && last.trimEnd().endsWith("}");
    return mayBeLongRecord || this.#decode(log, last) !== "damaged" ? "\n" : `${TORN_MARK}\n`;
  }

  async #replace(format: Format<object>, text: string): Promise<void> {
    await this.#checkQuota(format, text, "replaced");
    await this.storage.replace(format.file, text);
  }

  async #checkQuota({ file, quotaFolder }: Format<object>, text: string, how: "appended" | "replaced"): Promise<void> {
    if (quotaFolder === undefined) return;
    const sizes = await this.storage.sizes(quotaFolder);
    const before = sizes.get(file) ?? 0;
    const after = (how === "appended" ? before : 0) + Buffer.byteLength(text);
    const total = [...sizes.set(file, after).values()].reduce((sum, size) => sum + Math.max(size, LEAST_FILE_BYTES), 0);
    if (after > before && total > this.#quotaKb * 1024)
      throw new Error(`your ${this.#quotaKb} KB on this server are full`);
  }

  async #recordsOf<Value extends object>(log: Format<Value>): Promise<Value[]> {
    const records: Value[] = [];
    await this.#eachLine(log, (value) => typeof value === "string" || records.push(value));
    return records;
  }

  async #eachLine<Value extends object>(
    log: Format<Value>,
    take: (value: Value | "newer" | "damaged", line: string) => unknown,
  ): Promise<void> {
    const text = (await this.storage.read(log.file)) ?? "";
    let number = 0;
    for (const [, line = ""] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
      if (++number % LINES_AT_ONCE === 0) await setImmediate();
      if (line.trim() !== "") take(this.#decode(log, line, `:${number}`), line);
    }
  }

  #decode<Value extends object>(format: Format<Value>, text: string, line = ""): Value | "newer" | "damaged" {
    const value = decode(format, text);
    if (typeof value !== "string" || text.endsWith(TORN_MARK)) return value;
    const cause = value === "newer" ? IS_NEWER : "unreadable, so skipped but kept";
    this.problems.report(`${value} ${format.file}`, `${this.storage.pathOf(format.file)}${line}: ${cause}`);
    return value;
  }
}

/** Where the system's own words would puzzle. */
const PLAINER_CAUSES: Readonly<Record<string, string>> = {
  EISDIR: "this is a folder, not a file",
  EEXIST: "a file stands where its folder should be",
};

/** Why a file could not be read or written, without its path. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code = "", errno = 0 } = error as NodeJS.ErrnoException;
  return PLAINER_CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? error.message;
}
