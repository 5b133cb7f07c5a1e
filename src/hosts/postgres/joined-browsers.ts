import type { JoinedBrowser, JoinedBrowsers } from "../server/joined-browsers.ts";
import type { Query } from "./migrations.ts";

export const SELECT_BROWSERS = `SELECT id, account AS "accountId", label, joined FROM browsers`;

const PUT = `
  INSERT INTO browsers VALUES ($1, $2, $3, $4)
  ON CONFLICT (id) DO UPDATE SET (account, label, joined, is_filed) = ($2, $3, $4, false)`;

export function databaseBrowsers(query: Query): JoinedBrowsers {
  const select = (where: string, id: string): Promise<JoinedBrowser[]> =>
    query(`${SELECT_BROWSERS} WHERE ${where}`, [id]);
  return {
    accountOf: async (browserId): Promise<string | null> => (await select("id = $1", browserId))[0]?.accountId ?? null,
    of: (accountId): Promise<JoinedBrowser[]> => select("account = $1 ORDER BY joined", accountId),
    async put({ id, accountId, label, joined }): Promise<void> {
      await query(PUT, [id, accountId, label, joined]);
    },
  };
}
