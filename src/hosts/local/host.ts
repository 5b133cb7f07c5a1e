import { constants } from "node:os";
import { setTimeout } from "node:timers/promises";
import { isatty } from "node:tty";
import { systemClock } from "#arcade/clock.ts";
import { Loop } from "#arcade/loop.ts";
import { type Program, Session } from "#arcade/session.ts";
import type { Asciicast } from "#arcade/terminal/asciicast.ts";
import { UsageError, UserError } from "#arcade/user-error.ts";
import type { Canvas } from "#screen/canvas.ts";
import { ownStore } from "../data-folder.ts";
import { ENDING_SIGNALS } from "../signals.ts";
import { LocalSound } from "./sound/local-sound.ts";
import { hasTerminal, localTerminal, readKeys, type TerminalOptions } from "./terminal.ts";

export interface LocalOptions extends TerminalOptions {
  readonly mute?: boolean;
  /** The path of an asciicast to write. */
  readonly record?: string;
}

/** Long enough for a stop signal to take hold, whichever thread it reaches. */
const STOPPING_MS = 50;

/** Runs a program in this process's own terminal, and gives the terminal back however the program ends. */
export async function hostLocally(
  program: Program,
  options: LocalOptions,
  afterFirstFrame?: () => void,
): Promise<void> {
  if (!hasTerminal()) throw new UsageError("playing needs a terminal, and this has none; `frame` runs without one");
  const store = await ownStore();
  const recording = options.record === undefined ? null : await startRecording(options.record);
  const sound = new LocalSound(process.env);
  if (options.mute) sound.muted = true;
  const suspend = process.platform === "win32" ? undefined : stopJob;
  const terminal = { ...localTerminal(options), suspend, record: onFrame };
  const session = new Session({ terminal, sound, store }, new Loop(systemClock));
  let detach = attach(session);

  function onFrame(canvas: Canvas): void {
    recording?.add(canvas);
    if (afterFirstFrame) setImmediate(afterFirstFrame);
    afterFirstFrame = undefined;
  }

  async function stopJob(): Promise<void> {
    detach();
    // The whole job stops, as the terminal itself would have it: under npx the shell is waiting for our parent.
    process.kill(0, "SIGTSTP");
    await setTimeout(STOPPING_MS);
    detach = attach(session);
  }

  // A terminal that has gone fails every later call, so these two stay to the end.
  process.stdin.on("error", () => session.end());
  process.stdout.on("error", () => session.end());
  // Node aborts when it cannot reset a terminal that has gone, so end as the hang-up would have ended us.
  process.once("exit", () => process.platform === "win32" || isatty(0) || process.kill(process.pid, "SIGHUP"));
  try {
    await session.run(program);
  } finally {
    // A window that closes hangs up twice, through the shell and by itself, and the second must not cut the save short.
    const stopIgnoringHangUps = listen(process, "SIGHUP", () => {});
    detach();
    sound.close();
    await session.seat.store.flush();
    stopIgnoringHangUps();
    await recording?.finish();
  }
  if (session.partingWords && isatty(1)) process.stdout.write(`${session.partingWords}\n`);
  const { unsaved } = session.seat.store.problems;
  if (unsaved) throw new UserError(unsaved);
}

async function startRecording(path: string): Promise<Asciicast> {
  return (await import("#arcade/terminal/asciicast.ts")).openAsciicast(path, systemClock);
}

/** Passes the process's input, signals and stray errors to the session, until the returned function is called. */
function attach(session: Session): () => void {
  const undo = [
    readKeys((bytes) => session.receive(bytes)),
    listen(process.stdin, "end", () => session.end()),
    listen(process.stdout, "resize", () => session.resize()),
    listen(process, "uncaughtException", (error) => session.fail(error)),
    listen(process, "SIGTSTP", () => session.suspend()),
    // SIGSTOP gives no warning, and the shell has had the terminal since. Node sets only a mode that differs from its last.
    listen(process, "SIGCONT", () => {
      process.stdin.setRawMode(false).setRawMode(true);
      session.reclaim();
    }),
    ...ENDING_SIGNALS.map((signal) =>
      listen(process, signal, () => {
        process.exitCode = 128 + constants.signals[signal];
        session.end();
      }),
    ),
  ];
  return (): void => {
    for (const step of undo) step();
  };
}

function listen(emitter: NodeJS.EventEmitter, event: string, listener: (detail: unknown) => void): () => void {
  emitter.on(event, listener);
  return (): void => void emitter.off(event, listener);
}
