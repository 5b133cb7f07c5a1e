import nodeFileSystem, { type FileHandle } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type FileSystem, flushFolder, nullIfAbsent, replaceFile, withFile, withLock } from "./durable-files.ts";
import { END_BYTES, type Storage } from "./storage.ts";

/** Even, so that it does not cut UTF-16 in mid-letter. */
/** The folder is made on the first write. `label` stands for its path in messages. */
export function diskStorage(root: string, label: string = root, fs: FileSystem = nodeFileSystem): Storage {
  /** Folders that are known to be on the disk, with all that lead to them. */
  const flushed = new Set<string>();

  async function writablePath(file: string): Promise<string> {
    const path = join(root, file);
    if (await fs.mkdir(dirname(path), { recursive: true, mode: 0o700 })) flushed.clear();
    for (let folder = dirname(path); !flushed.has(dirname(path)); folder = dirname(folder)) {
      if (folder === dirname(folder)) flushed.add(dirname(path));
      else await flushFolder(fs, dirname(folder));
    }
    return path;
  }

  return {
    pathOf: (file: string): string => join(label, file),
    async read(file: string): Promise<string | null> {
      const bytes = await fs.readFile(join(root, file)).catch(nullIfAbsent);
      return bytes?.toString(encodingOf(bytes)) ?? null;
    },
    readEnd: async (file: string): Promise<string> =>
      (await withFile(fs.open(join(root, file), "r"), endOf).catch(nullIfAbsent)) ?? "",
    async stamp(file: string): Promise<string> {
      const stats = await fs.stat(join(root, file)).catch(nullIfAbsent);
      return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : "";
    },
    async append(file: string, text: string): Promise<void> {
      const path = await writablePath(file);
      await withFile(fs.open(path, "a+"), async (handle) => {
        // The log may be new, or just renamed into place by a compaction that got no further.
        await flushFolder(fs, dirname(path));
        await appendWhole(handle, Buffer.from(text, await encodingIn(handle)));
      });
    },
    replace: async (file: string, text: string): Promise<void> => replaceFile(await writablePath(file), text, { fs }),
    async remove(file: string): Promise<void> {
      const path = await writablePath(file);
      await fs.rm(path, { force: true });
      await flushFolder(fs, dirname(path));
    },
    locked: async (file, work) => withLock(fs, await writablePath(file), work),
    async sizes(folder = ""): Promise<Map<string, number>> {
      const sizes = new Map<string, number>();
      for (const file of (await fs.readdir(join(root, folder), { recursive: true }).catch(nullIfAbsent)) ?? []) {
        const stats = await fs.stat(join(root, folder, file)).catch(nullIfAbsent);
        if (stats?.isFile() && !file.endsWith(".lock")) sizes.set(folder + file.replaceAll("\\", "/"), stats.size);
      }
      return sizes;
    },
  };
}

/** Notepad's "Unicode" and PowerShell's `>` save a file again as UTF-16, behind a byte order mark. */
export function encodingOf([first, second]: Uint8Array): BufferEncoding {
  return first === 0xff && second === 0xfe ? "utf16le" : "utf8";
}

async function encodingIn(handle: FileHandle): Promise<BufferEncoding> {
  return encodingOf((await handle.read(Buffer.alloc(2), 0, 2, 0)).buffer);
}

async function endOf(handle: FileHandle): Promise<string> {
  const start = Math.max(0, (await handle.stat()).size - END_BYTES);
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(END_BYTES), 0, END_BYTES, start);
  return buffer.toString(await encodingIn(handle), 0, bytesRead);
}

/**
 * A disk that fills takes only a part, and that is taken back: left there, it would be reported as a damaged line on
 * every later start.
 */
async function appendWhole(handle: FileHandle, bytes: Buffer): Promise<void> {
  const { size } = await handle.stat();
  try {
    await handle.writeFile(bytes);
    await handle.datasync();
  } catch (error) {
    await handle.truncate(size).catch(() => {});
    throw error;
  }
}
