import { encodingOf } from "#store/disk-storage.ts";
import { memoryStorage, type Storage } from "#store/storage.ts";
import { LOCKER } from "../server/accounts.ts";
import type { Query } from "./migrations.ts";
import type { SaveQueue } from "./save-queue.ts";

/** The folder of what all players share, and the owner of its files in the database. */
export const SHARED = "shared";

/** A row of `files_of`, or nulls where it was joined and had none. */
export interface FileRow {
  readonly file: string | null;
  readonly document: Buffer | null;
  readonly added: Buffer | null;
}

export async function readFiles(query: Query, player: string): Promise<Map<string, Buffer>> {
  return filesAmong(await query<FileRow>("SELECT * FROM files_of($1)", [player]));
}

/** By name, as they would be on a disk. */
export function filesAmong(rows: readonly FileRow[]): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  for (const { file, document, added } of rows) {
    if (file !== null) files.set(file, withLines(document, added?.toString() ?? ""));
  }
  return files;
}

/** An imported file keeps the encoding that it came in. */
function withLines(file: Buffer | null, text: string): Buffer {
  return file ? Buffer.concat([file, Buffer.from(text, encodingOf(file))]) : Buffer.from(text);
}

export function textOfFile(bytes: Buffer): string {
  return bytes.toString(encodingOf(bytes));
}

export function storageHolding(files: ReadonlyMap<string, Buffer>): Storage {
  const texts = new Map([...files].map(([file, bytes]) => [file, textOfFile(bytes)]));
  return { ...memoryStorage(texts), pathOf: (file): string => `${LOCKER}/${file}` };
}

/** An account has one writer, so a visit reads its files once, and then needs the database only to save. */
export function savedThrough(queue: SaveQueue, held: Storage, visit: { player: string; epoch: number }): Storage {
  const send = (kind: "append" | "replace", file: string, text: string | null): Promise<void> =>
    queue.add({ kind, ...visit, file, base64: text === null ? null : Buffer.from(text).toString("base64") });
  return {
    ...held,
    append: (file, text): Promise<void> => send("append", file, text).then(() => held.append(file, text)),
    replace: (file, text): Promise<void> => send("replace", file, text).then(() => held.replace(file, text)),
    remove: (file): Promise<void> => send("replace", file, null).then(() => held.remove(file)),
    isDelayed: (): boolean => queue.isStalled,
  };
}
