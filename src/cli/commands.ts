import { readFileSync } from "node:fs";
import { type AddHelpTextContext, Command, CommanderError } from "commander";
import { packageFile } from "#arcade/files/package-files.ts";
import { UsageError } from "#arcade/user-error.ts";
import { addAirhornCommand } from "./airhorn.ts";
import { addDatabaseCommand } from "./database.ts";
import { addDoctorCommand } from "./doctor.ts";
import { addFrameCommand } from "./frame.ts";
import { addLevelsCommand } from "./levels.ts";
import { addNotebookCommand } from "./notebook.ts";
import { printError } from "./output.ts";
import { addBackRoomCommands, addPlayCommand } from "./play.ts";
import { addScoresCommand } from "./scores.ts";
import { addServeCommand } from "./serve.ts";
import { addTunesCommand } from "./tunes.ts";

/** Each only declares its command, and loads the code for it when it runs. */
const COMMANDS = [
  addBackRoomCommands,
  addScoresCommand,
  addFrameCommand,
  addLevelsCommand,
  addNotebookCommand,
  addTunesCommand,
  addServeCommand,
  addDatabaseCommand,
  addAirhornCommand,
  addDoctorCommand,
];

export async function parseAndRun(args: readonly string[], afterTitle: () => void): Promise<void> {
  try {
    await createProgram(afterTitle).parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Commander has had its say.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  }
}

function createProgram(afterTitle: () => void): Command {
  const { version, description } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const program = new Command("vinyl-gauntlet")
    .description(description)
    .version(version)
    .helpCommand(true)
    .addHelpText("beforeAll", refuseInOneLine)
    .exitOverride()
    .configureOutput({ outputError: (text): void => printError(withoutUrls(text.replace(/^error: /, ""))) });
  addPlayCommand(program, afterTitle);
  for (const add of COMMANDS) add(program);
  return program;
}

/** Commander quotes a mistyped flag whole, and a database's URL may hold a password. */
function withoutUrls(message: string): string {
  return message.replace(/:\/\/.*(?=')/, "://...");
}

/** Commander answers a missing command, and `help` for an unknown one, with a whole page. */
function refuseInOneLine({ error, command }: AddHelpTextContext): string {
  if (!error) return "";
  const unknown = command.args[1];
  if (unknown !== undefined) throw new UsageError(`unknown command '${unknown}'; --help lists them`);
  const names = command.commands.map((one) => one.name());
  throw new UsageError(`${command.name()} needs a command: use ${names.join(", ")}`);
}
