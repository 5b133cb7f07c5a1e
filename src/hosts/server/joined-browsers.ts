import { join } from "node:path";
import * as v from "valibot";
import { diskStorage } from "#store/disk-storage.ts";
import type { Format } from "#store/format.ts";
import { Store } from "#store/store.ts";
import type { Log } from "./log.ts";

export interface JoinedBrowser {
  /** The hash of its cookie, in 64 hexadecimal digits. */
  readonly id: string;
  readonly accountId: string;
  /** Such as "Chrome on Android". */
  readonly label: string;
  /** ISO 8601. */
  readonly joined: string;
}

/** Which account each browser opens. One that is not here opens the account that has its own id. */
export interface JoinedBrowsers {
  accountOf(browserId: string): Promise<string | null>;
  /** Oldest first. */
  of(accountId: string): Promise<JoinedBrowser[]>;
  /** Replaces what was known of that browser. It resolves once that is saved, and rejects if it cannot be. */
  put(browser: JoinedBrowser): Promise<void>;
}

/** A browser's last record counts. */
export const JOINED_BROWSERS: Format<JoinedBrowser> = {
  file: "browsers.jsonl",
  version: 1,
  schema: v.object({ id: v.string(), accountId: v.string(), label: v.string(), joined: v.string() }),
};

export function storedBrowsers(serverFolder: string, log: Log): JoinedBrowsers {
  const store = new Store(diskStorage(join(serverFolder, "shared")), { log });
  return {
    async accountOf(browserId): Promise<string | null> {
      return (await store.read(JOINED_BROWSERS)).findLast(({ id }) => id === browserId)?.accountId ?? null;
    },
    async of(accountId): Promise<JoinedBrowser[]> {
      const latest = new Map((await store.read(JOINED_BROWSERS)).map((browser) => [browser.id, browser]));
      const own = [...latest.values()].filter((browser) => browser.accountId === accountId);
      return own.sort((a, b) => Date.parse(a.joined) - Date.parse(b.joined));
    },
    async put(browser): Promise<void> {
      if (!(await store.append(JOINED_BROWSERS, [browser]))) throw new Error(`cannot save to ${JOINED_BROWSERS.file}`);
    },
  };
}
