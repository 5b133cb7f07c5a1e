import * as v from "valibot";
import { diskStorage } from "#store/disk-storage.ts";
import { decode, encode, type Format } from "#store/format.ts";
import type { Storage } from "#store/storage.ts";

export interface NumberedSave {
  /** Its place in its queue, from 1. */
  readonly number: number;
}

const SPILLED: Format<NumberedSave> = { file: "", version: 1, schema: v.looseObject({ number: v.number() }) };

const SPILL_FILE = /^([0-9a-f-]{36})\.jsonl$/;

/**
 * Saves that wait for the database, in a file for each queue. Several processes may share the folder, and any may land
 * any file, even one whose queue is still running: no save lands twice, and a file goes only under its lock.
 */
export class SpillFolder {
  readonly path: string;
  readonly #disk: Storage;

  constructor(path: string) {
    this.path = path;
    this.#disk = diskStorage(path);
  }

  append(queue: string, saves: readonly NumberedSave[]): Promise<void> {
    const file = `${queue}.jsonl`;
    return this.#disk.locked(file, () => this.#disk.append(file, saves.map((save) => encode(SPILLED, save)).join("")));
  }

  async remove(queue: string): Promise<void> {
    const file = `${queue}.jsonl`;
    if (await this.#disk.stamp(file)) await this.#disk.locked(file, () => this.#disk.remove(file));
  }

  /** Removes each other queue's file once `land` has taken its saves, and returns how many there were. */
  async drain(
    ownQueue: string,
    land: (queue: string, saves: readonly NumberedSave[]) => Promise<void>,
  ): Promise<number> {
    const disk = this.#disk;
    let count = 0;
    for (const file of (await disk.sizes()).keys()) {
      const queue = SPILL_FILE.exec(file)?.[1];
      if (!queue || queue === ownQueue) continue;
      await disk.locked(file, async () => {
        const lines = ((await disk.read(file)) ?? "").split("\n").map((line) => decode(SPILLED, line));
        if (lines.includes("newer")) return;
        // A line that a crash cut off was never said to be on the disk.
        const saves = lines.filter((line) => typeof line !== "string");
        await land(queue, saves);
        await disk.remove(file);
        count += saves.length;
      });
    }
    return count;
  }
}
