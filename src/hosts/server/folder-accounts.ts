import { readdir } from "node:fs/promises";
import { join } from "node:path";
import * as v from "valibot";
import { NameRegistry } from "#arcade/online/names.ts";
import { diskStorage } from "#store/disk-storage.ts";
import { nullIfAbsent } from "#store/durable-files.ts";
import type { Format } from "#store/format.ts";
import type { Storage } from "#store/storage.ts";
import { causeOf, Store } from "#store/store.ts";
import {
  type Account,
  type AccountLimits,
  type Accounts,
  guestStore,
  LOCKER,
  playerStore,
  type Visitor,
} from "./accounts.ts";
import type { Log } from "./log.ts";

export const PROFILE: Format<{ readonly name: string }> = {
  file: "player.json",
  version: 1,
  schema: v.object({ name: v.string() }),
};

export const KEY_ID: RegExp = /^[0-9a-f]{64}$/;

/** Enough to keep the disk busy while the server starts. */
const PROFILES_AT_ONCE = 32;

/** The players with saved data: a folder each, named for the key and made on the first save. None is ever removed. */
export class FolderAccounts implements Accounts {
  readonly isAway = false;
  readonly #names = new NameRegistry();
  readonly #root: string;
  readonly #limits: AccountLimits;
  /** For each, whether their name is on the disk. */
  readonly #stored = new Map<string, boolean>();
  /** The latest visit of each who is in. */
  readonly #visits = new Map<string, Account>();

  constructor(root: string, limits: AccountLimits) {
    this.#root = root;
    this.#limits = limits;
  }

  /** Reserves the name of every stored player. */
  async load(log: Log): Promise<void> {
    const folders = await readdir(this.#root)
      .catch(nullIfAbsent)
      .catch((error: unknown) => log(`cannot read ${this.#root}: ${causeOf(error)}`));
    const ids = (folders ?? []).filter((name) => KEY_ID.test(name));
    for (let first = 0; first < ids.length; first += PROFILES_AT_ONCE) {
      const batch = ids.slice(first, first + PROFILES_AT_ONCE);
      const profiles = batch.map((id) => new Store(diskStorage(join(this.#root, id)), { log }).load(PROFILE));
      for (const [index, id] of batch.entries()) {
        const profile = await profiles[index];
        this.#stored.set(id, Boolean(profile));
        if (profile) this.#names.claim(id, profile.name);
      }
    }
  }

  async enter({ id, wantedName, isGuest: isKeyless, log }: Visitor): Promise<Account> {
    const names = this.#names;
    const isGuest = isKeyless || !this.#hasRoomFor(id);
    const store = isGuest ? guestStore(this.#limits, log) : await this.read(id, log);
    const account = {
      name: names.of(id) ?? names.claim(id, wantedName),
      isGuest,
      store,
      async rename(name: string): Promise<boolean> {
        if (!names.isFree(id, name)) return false;
        account.name = names.claim(id, name);
        // A name that the player chose is worth a save of its own.
        await store.save(PROFILE, { name });
        return true;
      },
      leave: async (): Promise<void> => {
        if (this.#visits.get(id) !== account) return;
        this.#visits.delete(id);
        if (!this.#stored.has(id)) names.release(id);
      },
    };
    this.#visits.set(id, account);
    return account;
  }

  async read(id: string, log: Log): Promise<Store> {
    const disk = diskStorage(join(this.#root, id), LOCKER);
    const locked: Storage["locked"] = (file, work) => this.#register(id, disk).then(() => disk.locked(file, work));
    return playerStore({ ...disk, locked }, this.#limits, (problem) =>
      log(`${this.#names.of(id) ?? "a player"} (players/${id}): ${problem}`),
    );
  }

  #hasRoomFor(id: string): boolean {
    return this.#stored.has(id) || this.#stored.size < this.#limits.maxPlayers;
  }

  /** Before each write. A name that cannot be saved is tried again at the next, whose own failure is reported. */
  async #register(id: string, disk: Storage): Promise<void> {
    if (this.#stored.get(id)) return;
    if (!this.#hasRoomFor(id)) throw new Error("this server has no room for another player");
    this.#stored.set(id, false);
    const name = this.#names.of(id);
    if (name) this.#stored.set(id, await new Store(disk).save(PROFILE, { name }));
  }
}
