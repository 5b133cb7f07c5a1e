import { type IPty, spawn } from "@lydell/node-pty";
import { onTestFinished } from "vitest";
import type { Size } from "#screen/canvas.ts";
import { bin, usualEnvironment } from "./command.ts";
import { LiveScreen } from "./live-screen.ts";

export interface PtyOptions {
  size?: Size;
  env?: Record<string, string>;
}

/** A real process on a real pty. */
export class Pty extends LiveScreen {
  readonly process: IPty;
  readonly #exit: Promise<{ exitCode: number; signal?: number }>;

  constructor(file: string, args: string[], { size = { columns: 80, rows: 24 }, env }: PtyOptions = {}) {
    super(size);
    this.process = spawn(file, args, {
      cols: size.columns,
      rows: size.rows,
      env: { ...usualEnvironment(), TERM: "xterm-256color", LANG: "C.UTF-8", ...env },
    });
    this.process.onData((data) => this.receive(data));
    this.#exit = new Promise((resolve) => this.process.onExit((exit) => this.end().then(() => resolve(exit))));
    onTestFinished(async ({ task }) => {
      if (task.result?.state === "fail") console.error(`The screen at the end:\n${this.emulator.text()}`);
      if (!this.hasEnded) this.process.kill("SIGKILL");
      await this.exited;
    });
  }

  static game(args: string[], options?: PtyOptions) {
    return new Pty(process.execPath, [bin, ...args], options);
  }

  get exited() {
    return this.waitFor(this.#exit, "it never exited, and stayed");
  }

  type(bytes: string) {
    if (!this.hasEnded) this.process.write(bytes);
  }

  resize(size: Size) {
    this.emulator.resize(size);
    this.process.resize(size.columns, size.rows);
  }

  /** The modes that the output so far has left changed. None, for a terminal that has been restored. */
  modesLeftOn() {
    const changed = new Set<string>();
    const usuallyOn = ["7", "25"];
    for (const [, modes, setting] of this.output.matchAll(/\x1b\[\?([\d;]+)([hl])/g)) {
      for (const mode of modes.split(";")) {
        if ((setting === "h") === usuallyOn.includes(mode)) changed.delete(mode);
        else changed.add(mode);
      }
    }
    const [pushed, popped, left] = ["\x1b[>15u", "\x1b[<u", "\x1b[?1049l"].map((code) => this.output.lastIndexOf(code));
    if (pushed > popped || popped > left) changed.add("keyboard flags");
    return [...changed];
  }
}
