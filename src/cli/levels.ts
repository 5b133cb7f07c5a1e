import { type Command, Option } from "commander";
import type { LevelCheck } from "#arcade/cabinet.ts";
import { UserError } from "#arcade/user-error.ts";
import type { Mode } from "#gauntlet/content/night/numbers.ts";
import { MODES } from "#gauntlet/content/night/numbers.ts";
import type { Verdict } from "#gauntlet/data/level-files/commands.ts";
import { BACK_ROOM } from "./cabinets.ts";
import { asOneLine, print, printError } from "./output.ts";

export function addLevelsCommand(program: Command): void {
  const levels = program.command("levels").description("check and print level files");
  levels
    .command("check")
    .description("prove that levels can be read and finished")
    .argument("[files...]", "level files, of which .json ones are Fire Nation's (default: all that ship)")
    .action(check);
  levels
    .command("show")
    .description("print a level as a level file")
    .argument("<n|file>", "a level's number, or a level file")
    .addOption(new Option("--mode <name>", "which game's level").choices(MODES))
    .option("--seed <text>", "the seed of the All-Nighter, whose floor is reached by the first stairs each time")
    .addOption(new Option("--daily", "today's run").conflicts("seed"))
    .action(show);
}

async function check(files: string[]): Promise<void> {
  const { checkLevels } = await import("#gauntlet/data/level-files/commands.ts");
  if (files.length === 0) {
    checkLevels([]).forEach(printVerdict);
    for (const { levelFiles } of BACK_ROOM) files.push(...((await levelFiles?.load())?.shippedPaths() ?? []));
  }
  for (const file of files) {
    const owner = BACK_ROOM.find(({ levelFiles }) => levelFiles?.pattern.test(file))?.levelFiles;
    if (owner) printVerdict(await verdictOf(await owner.load(), file));
    else checkLevels([file]).forEach(printVerdict);
  }
}

async function verdictOf({ check }: LevelCheck, file: string): Promise<Verdict> {
  try {
    return { passed: true, message: `${file}: ${await check(file)}` };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { passed: false, message: error.message };
  }
}

function printVerdict({ passed, message }: Verdict): void {
  (passed ? print : printError)(asOneLine(message));
  if (!passed) process.exitCode = 1;
}

async function show(level: string, flags: { mode?: Mode; seed?: string; daily?: boolean }): Promise<void> {
  const { showLevel } = await import("#gauntlet/data/level-files/commands.ts");
  if (flags.mode !== "all-nighter") return print(showLevel(level));
  const [{ nightOptionsFor }, { dailyTable }] = await Promise.all([
    import("#gauntlet/data/catalogue.ts"),
    import("#gauntlet/data/ranking.ts"),
  ]);
  const seed = flags.daily ? dailyTable() : (flags.seed ?? "");
  print(showLevel(level, { seed, night: nightOptionsFor(seed) }));
}
