import { resolve } from "node:path";
import { UserError } from "#arcade/user-error.ts";
import { diskStorage } from "#store/disk-storage.ts";
import { Store } from "#store/store.ts";
import { userFolders } from "./user-folders.ts";

export async function dataFolder(): Promise<string> {
  const folder = process.env.VINYL_GAUNTLET_HOME || (await userFolders())?.data;
  if (!folder) throw new UserError("this user has no home folder: set VINYL_GAUNTLET_HOME to a folder to save in");
  return resolve(folder);
}

/** The saved data of whoever is running this process. */
export async function ownStore(): Promise<Store> {
  return new Store(diskStorage(await dataFolder()));
}
