import { join } from "node:path";
import type { Command } from "commander";
import { UsageError } from "#arcade/user-error.ts";
import { counted } from "#arcade/wording.ts";
import type { Moved } from "#hosts/postgres/import-folder.ts";
import type { Query } from "#hosts/postgres/migrations.ts";
import { type DatabaseFlags, databaseOption, databaseUrlOf } from "./flags.ts";
import { asOneLine, print, printError } from "./output.ts";

export function addDatabaseCommand(program: Command): void {
  const database = program.command("database").description("move a server's files into PostgreSQL, and back");
  database
    .command("import")
    .description("add a server's host key, players and scores to the database")
    .argument("[folder]", "its server/ folder; by default this machine's")
    .addOption(databaseOption())
    .action(importServer);
  database
    .command("export")
    .description("write the database out as a server/ folder")
    .argument("<folder>", "a new or empty folder")
    .addOption(databaseOption())
    .action(exportServer);
}

async function importServer(path: string | undefined, flags: DatabaseFlags): Promise<void> {
  const url = urlOf(flags, path);
  const { importFolder, serverFolderAt } = await import("#hosts/postgres/import-folder.ts");
  const { dataFolder } = await import("#hosts/data-folder.ts");
  const folder = await serverFolderAt(path ?? join(await dataFolder(), "server"));
  const added = await inTransaction(url, (query) => importFolder(query, folder, printError));
  print(asOneLine(`Added ${summaryOf(added)} from ${folder}.`));
}

async function exportServer(folder: string, flags: DatabaseFlags): Promise<void> {
  const url = urlOf(flags, folder);
  const { exportFolder } = await import("#hosts/postgres/export-folder.ts");
  const written = await inTransaction(url, (query) => exportFolder(query, folder));
  print(asOneLine(`Wrote ${summaryOf(written)} to ${folder}.`));
}

function urlOf(flags: DatabaseFlags, folder = ""): string {
  const url = databaseUrlOf(flags);
  // Taken for a folder, it would be printed with its password.
  if (folder.includes("://")) throw new UsageError("that is a URL, not a folder: put --database before it");
  if (url === undefined) throw new UsageError("name the database with --database URL or $VINYL_GAUNTLET_DATABASE");
  return url;
}

async function inTransaction(url: string, work: (query: Query) => Promise<Moved>): Promise<Moved> {
  const { openDatabase } = await import("#hosts/postgres/database.ts");
  return (await openDatabase(url)).transaction(work);
}

function summaryOf({ players, scores }: Moved): string {
  return `${counted(players, "player")} and ${counted(scores, "leaderboard score")}`;
}
