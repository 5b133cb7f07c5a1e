import { type Command, InvalidArgumentError } from "commander";
import type { ChosenColumns } from "#tunes/importing/columns.ts";
import { FIELDS } from "#tunes/importing/fields.ts";
import { POOLS, type PoolId, poolNamed } from "#tunes/tune.ts";
import { formatOption, intParser, outOption, type ReportFlags } from "./flags.ts";
import { openOwnStore, print, printIfSaved, printOrSave } from "./output.ts";

interface ListFlags extends ReportFlags {
  readonly genre?: PoolId;
}

export function addTunesCommand(program: Command): void {
  const tunes = program.command("tunes").description("list the record pools, and add your own records");
  tunes
    .command("list")
    .description("print the pools in use")
    .option("--genre <genre>", `only this pool: ${POOLS.join(", ")}`, pool)
    .addOption(formatOption())
    .addOption(outOption())
    .action(listTunes);
  tunes
    .command("import")
    .description("add your own records")
    .argument(
      "<file>",
      'from Rekordbox, Traktor, Serato, Music, Discogs, Rate Your Music or Exportify; an M3U, a CSV or a list of "Artist - Title"',
    )
    .option("--genre <genre>", "the pool for records that name none; of a dump, the one genre to take", pool)
    .option(
      "--per-genre <n>",
      "keep the top n a genre (default: all, but 500 of a dump or of a table with have or want)",
      intParser(1, 100_000),
    )
    .option(
      "--column <field=heading>",
      `which column holds the ${FIELDS.join(", ")}: a heading, a number or none`,
      column,
    )
    .option("--encoding <name>", "the file's code page, such as windows-1252, macintosh or shift_jis", encoding)
    .option("--title-first", 'a list or playlist has "Title - Artist"')
    .option("--dry-run", "print what was read, and save nothing")
    .addOption(formatOption())
    .action(async (path, flags) => (await import("./tunes-import.ts")).importTunes(path, flags));
  tunes.command("imports").description("list what has been imported").addOption(formatOption()).action(listImports);
  tunes
    .command("remove")
    .description("take an import out of the pools; the notebook keeps what you identified")
    .argument("<name>", "as `tunes imports` gives it")
    .action(remove);
}

function pool(name: string): PoolId {
  const named = poolNamed(name);
  if (!named) throw new InvalidArgumentError(`The genres are ${POOLS.join(", ")}.`);
  return named;
}

function column(text: string, earlier: ChosenColumns | undefined): ChosenColumns {
  const [, name = "", heading] = /^(\w+)=(.+)$/.exec(text) ?? [];
  const field = FIELDS.find((each) => each === name.toLowerCase());
  if (!field) throw new InvalidArgumentError(`Write it as artist=Band or year=4. The fields are ${FIELDS.join(", ")}.`);
  return { ...earlier, [field]: heading };
}

function encoding(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InvalidArgumentError("It takes a name such as utf-8, windows-1252, macintosh or shift_jis.");
  }
}

async function listTunes({ genre, ...flags }: ListFlags): Promise<void> {
  const { tunesInUse } = await import("#gauntlet/data/notebook/imports.ts");
  const { printTunes } = await import("#gauntlet/data/notebook/print.ts");
  const tunes = await tunesInUse(await openOwnStore());
  const chosen = tunes.filter((tune) => !genre || tune.genre === genre);
  await printOrSave(printTunes(chosen, flags.format), flags);
}

async function listImports({ format }: ListFlags): Promise<void> {
  const { readImports } = await import("#gauntlet/data/notebook/imports.ts");
  const { formatReport } = await import("#arcade/reports/report.ts");
  const imports = await readImports(await openOwnStore());
  const rows = imports.map(({ name, tunes }) => ({ name, records: tunes.length }));
  print(formatReport(format, ["name", "records"], rows));
}

async function remove(name: string): Promise<void> {
  const { removeImport } = await import("#gauntlet/data/notebook/imports.ts");
  printIfSaved(await removeImport(await openOwnStore(), name), "Removed.");
}
