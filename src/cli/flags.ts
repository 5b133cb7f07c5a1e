import { type Command, InvalidArgumentError, Option } from "commander";
import type { CabinetFlag, FlagValues } from "#arcade/cabinet.ts";
import { REPORT_FORMATS, type ReportFormat } from "#arcade/reports/report-format.ts";

/** A parser for a flag's value. */
export function intParser(least: number, most: number): (text: string) => number {
  return (text: string): number => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It takes a whole number from ${least} to ${most}.`);
  };
}

/** The flags of every command that plays in this terminal. */
export function withLocalFlags(command: Command): Command {
  return command
    .option("--mute", "start with the sound off")
    .option("--ascii", "draw with ASCII only")
    .option("--fps <n>", "draw at most this many frames a second", intParser(1, 1000))
    .option("--record <file.cast>", "record the picture, for `asciinema play`");
}

export function formatOption(): Option {
  return new Option("--format <format>", "how to print it").choices(REPORT_FORMATS).default("text");
}

export interface ReportFlags {
  readonly format: ReportFormat;
  readonly out?: string;
}

export function outOption(): Option {
  return new Option("--out <file>", "save it to this file, in UTF-8, instead of printing it");
}

const DATABASE_VARIABLE = "VINYL_GAUNTLET_DATABASE";

export function databaseOption(): Option {
  return new Option("--database <url>", `a PostgreSQL database, as postgres://... (or set $${DATABASE_VARIABLE})`);
}

export interface DatabaseFlags {
  readonly database?: string;
}

export function databaseUrlOf({ database }: DatabaseFlags): string | undefined {
  return database ?? (process.env[DATABASE_VARIABLE] || undefined);
}

/** `maxRooms` is `--max-rooms`. */
export function flagFor(name: string): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export function addCabinetFlags(command: Command, flags: readonly CabinetFlag[], helpGroup = "Options:"): void {
  for (const flag of flags) command.addOption(optionFor(flag).helpGroup(helpGroup));
}

function optionFor({ name, meaning, takes }: CabinetFlag): Option {
  if (!takes) return new Option(flagFor(name), meaning);
  if ("text" in takes) return new Option(`${flagFor(name)} <${takes.text}>`, meaning);
  if (!("least" in takes)) return new Option(`${flagFor(name)} <name>`, meaning).choices(takes);
  const { least, most } = takes;
  return new Option(`${flagFor(name)} <n>`, `${meaning} (${least} to ${most})`).argParser(intParser(least, most));
}

/** The values of those of these flags that were given. */
export function valuesOf(command: Command, flags: readonly CabinetFlag[]): FlagValues {
  const given = Object.entries(command.opts<FlagValues>());
  return Object.fromEntries(given.filter(([name]) => flags.some((flag) => flag.name === name)));
}
