import { spawn } from "@lydell/node-pty";
import type { Size } from "#screen/canvas.ts";
import { answerAsXterm } from "./typing.ts";

/** Node on a real pty, whose other end answers as xterm. */
export function onPty(args: string[], { columns, rows }: Size, variables: Record<string, string>) {
  const env = { PATH: process.env.PATH, TERM: "xterm-direct", LANG: "C.UTF-8", ...variables };
  const pty = spawn(process.execPath, args, { cols: columns, rows, env });
  pty.onData(answerAsXterm((bytes) => pty.write(bytes)));
  const exited = new Promise<{ exitCode: number }>((resolve) => pty.onExit(resolve));
  return { pty, exited, end: () => Promise.all([pty.kill("SIGKILL"), exited]) };
}
