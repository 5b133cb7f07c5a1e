import type { Command } from "commander";
import { UserError } from "#arcade/user-error.ts";
import { counted } from "#arcade/wording.ts";
import { formatOption, outOption, type ReportFlags } from "./flags.ts";
import { BadRows, openOwnStore, printIfSaved, printOrSave } from "./output.ts";

export function addNotebookCommand(program: Command): void {
  program
    .command("notebook")
    .description("print the records that you have identified")
    .addOption(formatOption())
    .addOption(outOption())
    .action(show)
    .command("import")
    .description("merge an exported notebook into yours")
    .argument("<file>", "from `notebook --format csv` or `json`, or a notebook.jsonl")
    .action(merge);
}

async function show(flags: ReportFlags): Promise<void> {
  const { printNotebook } = await import("#gauntlet/data/notebook/print.ts");
  await printOrSave(await printNotebook(await openOwnStore(), flags.format), flags);
}

async function merge(path: string): Promise<void> {
  const { addEntries, firstFindings } = await import("#gauntlet/data/notebook/entries.ts");
  const { readExportedNotebook } = await import("#gauntlet/data/notebook/merging.ts");
  const badRows = new BadRows(path);
  const theirs = firstFindings(readExportedNotebook(path, badRows.add));
  if (theirs.size === 0 && badRows.note) throw new UserError(`${path}: none of its rows can be read`);
  const { added, isSaved } = await addEntries(await openOwnStore(), theirs);
  printIfSaved(isSaved, `Read ${counted(theirs.size, "record")}, ${added} added.${badRows.note}`);
}
