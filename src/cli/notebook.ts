import type { Command } from "commander";
import { UserError } from "#arcade/user-error.ts";
import { counted } from "#arcade/wording.ts";
import { formatOption, outOption, type ReportFlags } from "./flags.ts";
import { BadRows, openOwnStore, printIfSaved, printOrSave } from "./output.ts";

export function addNotebookCommand(program: Command): void {
  program
    .command("notebook")
    .description("print the records that you have identified")
    .option("--feats", "print instead the blends that you have made and the records that you have won with")
    .addOption(formatOption())
    .addOption(outOption())
    .action(show)
    .command("import")
    .description("merge an exported notebook into yours")
    .argument("<file>", "from `notebook --format csv` or `json`, with or without --feats, or either one's .jsonl")
    .action(merge);
}

async function show(flags: ReportFlags & { feats?: boolean }): Promise<void> {
  const { printFeats, printNotebook } = await import("#gauntlet/data/notebook/print.ts");
  await printOrSave(await (flags.feats ? printFeats : printNotebook)(await openOwnStore(), flags.format), flags);
}

async function merge(path: string): Promise<void> {
  const { addEntries, firstFindings } = await import("#gauntlet/data/notebook/entries.ts");
  const { addFeats } = await import("#gauntlet/data/notebook/feats.ts");
  const { readExport } = await import("#gauntlet/data/notebook/merging.ts");
  const badRows = new BadRows(path);
  const read = readExport(path, badRows.add);
  const entries = firstFindings("entries" in read ? read.entries : []);
  const [count, noun] = "feats" in read ? [read.feats.length, "feat"] : [entries.size, "record"];
  if (count === 0 && badRows.note) throw new UserError(`${path}: none of its rows can be read`);
  const store = await openOwnStore();
  const { added, isSaved } = await ("feats" in read ? addFeats(store, read.feats) : addEntries(store, entries));
  printIfSaved(isSaved, `Read ${counted(count, noun)}, ${added} added.${badRows.note}`);
}
