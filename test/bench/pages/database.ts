import type { Page } from "../results.ts";

export const DATABASE: Page = {
  file: "docs/results/database.md",
  title: "The database under 100 nodes",
  command: "npm run bench:database",
  method: `
Two processes run the database code of 50 nodes each, every node with its own connections, against a PostgreSQL on the
same machine that flushes every commit. There are no terminals and no games. The database starts with a million scores
and 10,000 accounts, whose notebooks hold 30 tunes, or 1,000 for one in fifty.

All 10,000 are in, and each node has 50 games, and reads the others' for its lobby. On
average each player clears a level a minute, ends a game with a published score and six boards every five minutes, and
gives way to another caller every ten; half of the callers are new.`,
  tables: {
    "How long each takes": `
By the wall clock over 30 seconds, so with every wait for a process that is shared. Before that every node has made
each kind of query, the garbage of starting has been collected, and five seconds have been played. A login looks for
the account's node, takes the account over and reads all its files. The target is 50 ms at p99.`,
    "What it costs":
      "Cores are CPU time over wall time. The nodes' share would be spread over 100 processes. The load average is the whole machine's.",
  },
};
