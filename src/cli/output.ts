import { stat, writeFile } from "node:fs/promises";
import type { ChalkInstance } from "chalk";
import { errorAt } from "#arcade/user-error.ts";
import { chosenColourLevel } from "#hosts/display-mode.ts";
import { causeOf, type Store } from "#store/store.ts";
import type { ReportFlags } from "./flags.ts";

export function print(text: string): void {
  process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}

/** Prints a report, or saves it as `--out` asks. PowerShell's `>` would garble its accents. */
export async function printOrSave(text: string, { out, format }: ReportFlags): Promise<void> {
  if (out === undefined) return print(text);
  const { replaceFile } = await import("#store/durable-files.ts");
  // A device or a pipe cannot be replaced by a finished copy, as a file is.
  const write = (await stat(out).catch(() => null))?.isFile() === false ? writeFile : replaceFile;
  // Without the mark, Excel reads a CSV in the local code page.
  await write(out, format === "csv" ? `\ufeff${text}` : text).catch((error: unknown) => {
    throw errorAt(out, `cannot write it: ${causeOf(error)}`);
  });
}

/** One line on stderr, whatever the message holds: it may quote a user's file. */
export function printError(message: string): void {
  process.stderr.write(`vinyl-gauntlet: ${asOneLine(message)}\n`);
}

/** With nothing in it that a terminal would obey. */
export function asOneLine(message: string): string {
  return message
    .trim()
    .replace(/\s*\n\s*/g, " ")
    .replace(/\p{Cc}/gu, "?");
}

/** Colours for what a command prints, or none when it is piped. */
export async function loadChalk(): Promise<ChalkInstance> {
  const { Chalk } = await import("chalk");
  return process.stdout.isTTY && chosenColourLevel(process.env) !== 0 ? new Chalk() : new Chalk({ level: 0 });
}

/** The player's saved data, for a command: whatever is wrong with it goes to stderr. */
export async function openOwnStore(): Promise<Store> {
  const store = await (await import("#hosts/data-folder.ts")).ownStore();
  store.onProblem = printError;
  return store;
}

/** A store that could not save has already said why. */
export function printIfSaved(isSaved: boolean, text: string): void {
  if (isSaved) print(text);
  else process.exitCode = 1;
}

export const MOST_NAMED: number = 100;

/** Names the rows of a file that are left out, as they are met. */
export class BadRows {
  #count = 0;
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  readonly add = (line: number, cause: string): void => {
    if (++this.#count <= MOST_NAMED) printError(`${this.#path}:${line}: skipped: ${cause}`);
    if (this.#count === MOST_NAMED + 1) printError(`${this.#path}: further bad rows are only counted`);
  };

  /** To end a summary with. */
  get note(): string {
    return this.#count > 0 ? ` Bad rows skipped: ${this.#count}.` : "";
  }
}

const BAR_COLUMNS = 30;

/** A bar on stderr, if that is a terminal and the job is long enough to need one. */
export function progressBar(fileBytes: number): { show(share: number): void; clear(): void } {
  const isWanted = process.stderr.isTTY && fileBytes >= 1024 * 1024;
  let shown = "";
  return {
    show(share: number): void {
      if (!isWanted) return;
      const line = `[${"#".repeat(share * BAR_COLUMNS).padEnd(BAR_COLUMNS, ".")}] ${(100 * share).toFixed(1)}%`;
      // The cursor goes back to the start, so that a message is written over the bar and not after it.
      if (line !== shown) process.stderr.write(`${line}\r`);
      shown = line;
    },
    clear(): void {
      if (isWanted) process.stderr.write("\x1b[K");
    },
  };
}
