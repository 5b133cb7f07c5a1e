import type { Command } from "commander";
import { CABINETS } from "./cabinets.ts";
import { formatOption, outOption, type ReportFlags } from "./flags.ts";
import { openOwnStore, printOrSave } from "./output.ts";

export function addScoresCommand(program: Command): void {
  program
    .command("scores")
    .description("print the high scores")
    .addOption(formatOption())
    .addOption(outOption())
    .action(printScores);
}

async function printScores(flags: ReportFlags): Promise<void> {
  const { scoreReport } = await import("#arcade/reports/score-report.ts");
  await printOrSave(await scoreReport(await openOwnStore(), flags.format, CABINETS), flags);
}
