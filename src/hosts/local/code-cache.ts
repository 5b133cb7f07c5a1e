import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";

export interface CachedScript {
  readonly script: Script;
  /** Keeps the bytecode of every function that has run so far, unless the script came from the cache. */
  saveCache(): void;
}

/** V8's bytes, then a checksum. There is one for each user, and the latest build or Node to need it replaces it. */
export const CACHE_FILE = "code.bin";
const CHECKSUM_BYTES = 4;

/** Compiles a script that is all ASCII, from the cache in this folder if that is sound. No fault of a cache shows. */
export function compileCached(path: string, folder: string | undefined): CachedScript {
  const source = readFileSync(path);
  const cachedData = folder === undefined ? undefined : quietly(() => readCache(folder, source));
  // Latin-1 is copied as it is, where UTF-8 would be decoded.
  const script = new Script(source.toString("latin1"), { filename: path, cachedData });
  // A rejection is for other V8 flags.
  if (folder === undefined || (cachedData && !script.cachedDataRejected)) return { script, saveCache(): void {} };
  return { script, saveCache: (): void => quietly(() => writeCache(folder, source, script)) };
}

function readCache(folder: string, source: Buffer): Buffer | undefined {
  if (!isPrivate(statSync(folder))) return undefined;
  const file = openSync(join(folder, CACHE_FILE), "r");
  try {
    if (!isPrivate(fstatSync(file))) return undefined;
    const bytes = readFileSync(file);
    const code = bytes.subarray(0, -CHECKSUM_BYTES);
    return bytes.subarray(-CHECKSUM_BYTES).equals(checksumOf(source, code)) ? code : undefined;
  } finally {
    closeSync(file);
  }
}

/** Each writer makes a file of its own, so two never mix their bytes, and one that is cut short fails its checksum. */
function writeCache(folder: string, source: Buffer, script: Script): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!isPrivate(statSync(folder))) return;
  const path = join(folder, CACHE_FILE);
  rmSync(path, { force: true });
  // A folder that cannot be written fails here, before any work is done for it.
  const file = openSync(path, "wx", 0o600);
  try {
    const code = script.createCachedData();
    writeFileSync(file, Buffer.concat([code, checksumOf(source, code)]));
  } catch {
    // What room is left on a full disk is better spent on saves.
    rmSync(path);
  } finally {
    closeSync(file);
  }
}

/** V8 checks only its own version and the source's length, and can crash on any other mismatch or on damage. */
function checksumOf(source: Buffer, code: Buffer): Buffer {
  const node = `${process.version} ${process.arch} ${statSync(process.execPath).mtimeMs}`;
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(crc32(code, crc32(source, crc32(node))));
  return checksum;
}

/** The cache is code, so nobody else may write it. Windows has no such modes, and guards a user's folders itself. */
function isPrivate({ uid, mode }: Stats): boolean {
  return !process.geteuid || (uid === process.geteuid() && (mode & 0o022) === 0);
}

function quietly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
