import { setImmediate } from "node:timers/promises";
import type { Clock } from "#arcade/clock.ts";
import { REPORT_FORMATS, type ReportFormat } from "#arcade/reports/report-format.ts";
import type { Scoreboard } from "#arcade/scores.ts";
import { UserError } from "#arcade/user-error.ts";
import type { Store } from "#store/store.ts";
import { guestStore } from "./accounts.ts";
import { type Channel, type ChannelRequest, hasWindow, refuse } from "./channel.ts";
import { keepListening, type ListeningParts, startListening } from "./listening.ts";
import { traceOf } from "./log.ts";
import type { CodeLookup } from "./session-registry.ts";

/** One that grows with the server's age comes in pieces. */
type Report = Promise<string> | AsyncIterable<string>;

/** Something that `ssh host NAME` prints, from the client's store or from the server's scores. */
export type ReportCommand =
  | { readonly from: "own"; print(store: Store, format: ReportFormat): Report }
  | { readonly from: "shared"; print(scoreboard: Scoreboard, format: ReportFormat): Report };

export interface CommandContext extends ListeningParts {
  readonly reports: ReadonlyMap<string, ReportCommand>;
}

const WRONG_USAGE = 2;
const SOUND_NEEDS_A_PIPE = "Sound is no use to a terminal: leave out -t, and pipe it into aplay, play or ffplay.";
/** A report waits for a client that is so far behind, and looks again this often. */
const MOST_BACKLOG_BYTES = 256 * 1024;
const BACKLOG_CHECK_MS = 10;

/** Does what a client asks for. The words only ever choose among these: nothing is run. */
export function runCommand(context: CommandContext, request: ChannelRequest): void {
  const { channel, command, log, continues } = request;
  const [name = "", ...rest] = command.trim().split(/[\s=]+/);
  const report = context.reports.get(name);
  const format = formatIn(rest);
  const withTerminal = context.directory.sshCommand().replace("ssh", "ssh -t");
  if (continues && "listensTo" in continues) keepListening(context, channel, continues);
  else if (name === "" && hasWindow(channel)) context.sessions.connect(request, channel);
  else if (name === "") refuseAndLog(request, `Playing needs a terminal: ${withTerminal}`, WRONG_USAGE);
  else if (name === "listen" && rest.length === 0) listen(context, request);
  else if (report && format) void printReport(context, request, report, format);
  else {
    const names = ["listen", ...context.reports.keys()].join(", ");
    log("asked for an unknown command");
    refuse(channel, `This is an arcade, not a shell. Give no command to play, or one of: ${names}.`, WRONG_USAGE);
  }
}

function refuseAndLog({ channel, log }: ChannelRequest, message: string, exitStatus?: number): void {
  log(`was refused: ${message}`);
  refuse(channel, message, exitStatus);
}

function formatIn(words: readonly string[]): ReportFormat | undefined {
  if (words.length === 0) return "text";
  return REPORT_FORMATS.find((format) => words.join(" ") === `--format ${format}`);
}

/** Null when the user name is a code that opens nothing, which the client has then been told. */
function lookUpCode({ sessions }: CommandContext, request: ChannelRequest): CodeLookup | null {
  const lookup = sessions.lookUpCode(request);
  if (lookup.refusal) refuse(request.channel, lookup.refusal);
  return lookup.refusal ? null : lookup;
}

async function printReport(
  context: CommandContext,
  request: ChannelRequest,
  command: ReportCommand,
  format: ReportFormat,
): Promise<void> {
  const { channel, log } = request;
  const lookup = command.from === "own" ? lookUpCode(context, request) : {};
  if (!lookup) return;
  log("asked for a report");
  try {
    const report = await (command.from === "own"
      ? command.print(await clientStore(context, request, lookup), format)
      : command.print(context.directory.scoreboard, format));
    if (typeof report === "string") channel.print(report);
    else await printPieces(channel, context.loop.clock, report);
    channel.close(0);
  } catch (error) {
    if (error instanceof UserError) return refuseAndLog(request, error.message);
    log(`the report failed: ${traceOf(error)}`);
    refuse(channel, "That could not be printed. Sorry.");
  }
}

/** Ticks have their turn between the pieces, and no more is read than the client takes. */
async function printPieces(channel: Channel, clock: Clock, pieces: AsyncIterable<string>): Promise<void> {
  for await (const piece of pieces) {
    if (piece !== "") channel.write(Buffer.from(channel.window ? piece.replaceAll("\n", "\r\n") : piece));
    await setImmediate();
    while (channel.isOpen && channel.backlog > MOST_BACKLOG_BYTES) {
      await new Promise<void>((resolve) => clock.after(BACKLOG_CHECK_MS, resolve));
    }
    if (!channel.isOpen) return;
  }
}

async function clientStore(context: CommandContext, request: ChannelRequest, lookup: CodeLookup): Promise<Store> {
  const { sessions, accounts, limits } = context;
  const { keyId, channel, log } = request;
  const session = lookup.session ?? sessions.sessionOf(keyId);
  if (session) return session.store;
  if (!keyId) channel.warn("You came with no key, so nothing has been kept for you. `ssh-keygen` makes one.");
  const store = keyId ? await accounts.read(keyId, log) : guestStore(limits, log);
  store.onProblem = (message): void => channel.warn(message);
  return store;
}

function listen(context: CommandContext, request: ChannelRequest): void {
  const { keyId, channel, log } = request;
  const lookup = lookUpCode(context, request);
  if (!lookup) return;
  const playerId = lookup.session?.presence.player.id ?? keyId;
  if (channel.window) refuseAndLog(request, SOUND_NEEDS_A_PIPE, WRONG_USAGE);
  else if (playerId === null) refuseAndLog(request, "A guest listens by their token: the lobby shows the command.");
  else {
    log("is listening");
    // A key can listen before its owner arrives and between sessions. A token is good for one session.
    const graceMs = lookup.session ? 0 : context.limits.idleSeconds * 1000;
    startListening(context, channel, { listensTo: playerId, graceMs });
  }
}
