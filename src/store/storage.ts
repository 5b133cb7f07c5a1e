/** Text files by name. Any call may reject. A write resolves only once it would outlast a power cut. */
export interface Storage {
  /** Where a file is, for a message. */
  pathOf(file: string): string;
  /** Null if there is no such file. */
  read(file: string): Promise<string | null>;
  /** At least the last few lines, of which the first may be cut. Empty if there is no such file. */
  readEnd(file: string): Promise<string>;
  /** Differs whenever the file has changed. */
  stamp(file: string): Promise<string>;
  append(file: string, text: string): Promise<void>;
  /** All or nothing. */
  replace(file: string, text: string): Promise<void>;
  remove(file: string): Promise<void>;
  /** Does the work while no other process, or other call, does any on this file. */
  locked<Result>(file: string, work: () => Promise<Result>): Promise<Result>;
  /** The size in bytes of every file, by name: all of them, or those under a folder, which ends in a slash. */
  sizes(folder?: string): Promise<Map<string, number>>;
  /** While it is, a write that has resolved is safe, but still waits to reach the files. */
  isDelayed?(): boolean;
}

/** How much of a file `readEnd` gives. */
export const END_BYTES = 4096;

/** Lasts as long as the process holds it, and serves one `Store`: for guests, and for a visit to a database's account. */
export function memoryStorage(files: Map<string, string> = new Map()): Storage {
  const textOf = async (file: string): Promise<string> => files.get(file) ?? "";
  return {
    pathOf: (file: string): string => file,
    read: async (file: string): Promise<string | null> => files.get(file) ?? null,
    readEnd: async (file: string): Promise<string> => (files.get(file) ?? "").slice(-END_BYTES),
    stamp: textOf,
    append: async (file: string, text: string): Promise<void> => void files.set(file, (files.get(file) ?? "") + text),
    replace: async (file: string, text: string): Promise<void> => void files.set(file, text),
    remove: async (file: string): Promise<void> => void files.delete(file),
    locked: (_file, work) => work(),
    sizes: async (folder = ""): Promise<Map<string, number>> =>
      new Map([...files].flatMap(([file, text]) => (file.startsWith(folder) ? [[file, Buffer.byteLength(text)]] : []))),
  };
}
