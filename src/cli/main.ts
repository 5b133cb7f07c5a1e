import { UsageError } from "#arcade/user-error.ts";
import { causeOf } from "#store/store.ts";
import { printError } from "./output.ts";

/** `afterTitle` is called once the title is on the screen, if that is where these arguments lead. */
export async function main(args: readonly string[], afterTitle: () => void): Promise<void> {
  process.stdout.on("error", onOutputError);
  process.stderr.on("error", () => {});
  // Past a file size limit a write should fail, as on a full disk.
  process.on("SIGXFSZ", () => {});
  try {
    // With nothing to parse, the title need not wait for commander.
    if (args.length === 0) await (await import("./play-gauntlet.ts")).playGauntlet({}, afterTitle);
    else await (await import("./commands.ts")).parseAndRun(args, afterTitle);
  } catch (error) {
    printError(error instanceof Error ? error.message : String(error));
    process.exitCode = error instanceof UsageError ? 2 : 1;
  }
}

function onOutputError(error: NodeJS.ErrnoException): void {
  // A reader that has had enough, or a terminal that was closed, is nobody's mistake.
  if (error.code === "EPIPE" || process.stdout.isTTY) return;
  printError(`cannot write the output: ${causeOf(error)}`);
  process.exitCode = 1;
}
