import { type Command, Option } from "commander";
import { UsageError } from "#arcade/user-error.ts";
import { CLASS_IDS } from "#gauntlet/content/classes.ts";
import { MODES } from "#gauntlet/content/night/numbers.ts";
import { TOP_PITCH } from "#gauntlet/content/night/pitch.ts";
import type { NightRecord } from "#gauntlet/content/night/records.ts";
import type { GauntletFlags } from "#gauntlet/program.ts";
import type { LocalOptions } from "#hosts/local/host.ts";
import { MOVE_STYLES } from "#input/move-stick.ts";
import { BACK_ROOM } from "./cabinets.ts";
import { addCabinetFlags, intParser, valuesOf, withLocalFlags } from "./flags.ts";

export function addPlayCommand(program: Command, afterTitle: () => void): void {
  const command = program
    .command("play", { isDefault: true })
    .description("play Vinyl Gauntlet (the default; `play --help` lists its flags)")
    .addOption(new Option("--mode <name>", "which game to play (the title remembers the last)").choices(MODES))
    .addOption(new Option("--bag <id,id>", "start an All-Nighter with these records, unranked").conflicts("daily"))
    .addOption(
      new Option("--pitch <n>", `how hard an All-Nighter is (0 to ${TOP_PITCH}); unranked until a win opens it`)
        .argParser(intParser(0, TOP_PITCH))
        .conflicts("daily"),
    )
    .addOption(new Option("--class <name>", "who to play").choices(CLASS_IDS))
    .option("--level <n|file>", "skip the title and start on this level")
    .option("--seed <text>", "the same seed gives the same run, unranked")
    .addOption(new Option("--daily", "today's run, with its own score table").conflicts(["seed", "level"]))
    .option("--players <n>", "1, or 2 on one keyboard", intParser(1, 2))
    .addOption(new Option("--movement <style>", "how a tap moves, without key releases").choices(MOVE_STYLES));
  withLocalFlags(command)
    .allowExcessArguments()
    .action((options) => play(options, command, afterTitle));
}

async function play(
  options: Omit<GauntletFlags, "bag"> & LocalOptions & { bag?: string },
  command: Command,
  afterTitle: () => void,
): Promise<void> {
  // A mistyped command lands here, since this is the default one.
  const [stray] = command.args;
  if (command.parent?.commands.some((other) => other.name() === stray))
    throw new UsageError(`flags go after the command: put '${stray}' first`);
  if (stray !== undefined) throw new UsageError(`unknown command '${stray}'; --help lists them`);
  const nightOnly = (["bag", "pitch"] as const).find((name) => options[name] !== undefined);
  if (nightOnly && options.mode !== "all-nighter") throw new UsageError(`--${nightOnly} needs --mode all-nighter`);
  const { playGauntlet } = await import("./play-gauntlet.ts");
  const bag = options.bag === undefined ? undefined : await bagOf(options.bag);
  await playGauntlet({ ...options, bag }, afterTitle);
}

async function bagOf(list: string): Promise<NightRecord[]> {
  const { bagNamed, idsIn } = await import("#gauntlet/data/catalogue.ts");
  return bagNamed(idsIn(list));
}

export function addBackRoomCommands(program: Command): void {
  for (const cabinet of BACK_ROOM) {
    const command = program.command(cabinet.id).description(`play ${cabinet.name}: ${cabinet.blurb}`);
    const flags = cabinet.flags?.list ?? [];
    addCabinetFlags(command, flags);
    if (cabinet.programForLevel) command.option("--level <file>", "play this level file at once, unranked");
    withLocalFlags(command).action(async (options: LocalOptions & { level?: string }) => {
      const program = await (options.level === undefined
        ? cabinet.flags?.programFor(valuesOf(command, flags))
        : cabinet.programForLevel?.(options.level));
      const { hostLocally } = await import("#hosts/local/host.ts");
      await hostLocally(program ?? cabinet.play, options);
    });
  }
}
