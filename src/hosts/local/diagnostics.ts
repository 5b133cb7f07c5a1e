import { release } from "node:os";
import { isTooSmall, SMALLEST_SIZE } from "#arcade/widgets/notices.ts";
import { HANG_MS } from "#audio/child-process.ts";
import { samplesIn } from "#audio/pcm.ts";
import { encodePcm } from "#audio/pcm-bytes.ts";
import { renderLine } from "#audio/speech.ts";
import { voicesOf } from "#audio/voices.ts";
import { cleanText } from "#screen/characters.ts";
import { causeOf } from "#store/store.ts";
import { dataFolder, ownStore } from "../data-folder.ts";
import { outputAdvice, playOnce } from "./sound/outputs.ts";
import { findSpareVoice } from "./sound/spare-voice.ts";
import { hasTerminal, isRemoteLogin, localDisplayMode, readsPressesOnly } from "./terminal.ts";
import { probeTerminal } from "./terminal-probe.ts";

export interface Check {
  readonly subject: string;
  readonly found: string;
  /** How to get what is missing, if anything is. */
  readonly advice?: string;
  /** It may hold the player's name, so it stays out of a bug report. */
  readonly isPersonal?: boolean;
}

/** What `doctor` reports. */
export async function diagnose(): Promise<Check[]> {
  return [
    { subject: "Node", found: process.versions.node },
    ...displayChecks(),
    ...(await terminalChecks()),
    ...(await soundChecks(process.env)),
    await dataCheck(),
  ];
}

const TERMINAL_VARIABLES = [
  "TERM",
  "COLORTERM",
  "TERM_PROGRAM",
  "NO_COLOR",
  "FORCE_COLOR",
  "LANG",
  "LC_ALL",
  "LC_CTYPE",
];
/** Their values are addresses, paths and ids. */
const PRIVATE_VARIABLES = ["TMUX", "STY", "WT_SESSION", "SSH_CONNECTION"];

/** A Markdown block to paste into a bug report. It names no person, folder or address. */
export function bugReport(version: string, checks: readonly Check[]): string {
  const { env } = process;
  const variables = [
    ...TERMINAL_VARIABLES.filter((name) => env[name]).map((name) => cleanText(`${name}=${env[name]}`)),
    ...PRIVATE_VARIABLES.filter((name) => env[name]),
  ];
  const findings = checks.filter(({ isPersonal }) => !isPersonal).map(({ subject, found }) => `${subject}: ${found}`);
  const system = `vinyl-gauntlet ${version} on ${process.platform} ${release()} ${process.arch}`;
  return ["```", system, findings.join("; "), `Set: ${variables.join(" ") || "nothing"}`, "```"].join("\n");
}

function displayChecks(): Check[] {
  const { depth, ascii } = localDisplayMode();
  const moreColour = "if the terminal can do more, set COLORTERM=truecolor and unset NO_COLOR";
  return [
    { subject: "Colours", found: depth, advice: depth === "24-bit" ? undefined : moreColour },
    ascii
      ? { subject: "Glyphs", found: "ASCII", advice: "for blocks and lines, use a UTF-8 locale such as LANG=C.UTF-8" }
      : { subject: "Glyphs", found: "Unicode" },
  ];
}

async function terminalChecks(): Promise<Check[]> {
  if (!hasTerminal()) {
    const name = terminalName(process.env);
    const advice = "run doctor in a terminal, with no pipe";
    return [{ subject: "Terminal", found: name }, ...vsCodeChecks(name), ...inputChecks("unknown", advice)];
  }
  const { name: ownName, reportsReleases, reportsMouse } = await probeTerminal();
  const name = terminalName(process.env, ownName);
  const { columns, rows } = process.stdout;
  const moreRoom = `the game needs ${SMALLEST_SIZE.columns}x${SMALLEST_SIZE.rows}`;
  const betterKeys = "fire latches instead; kitty, foot, Ghostty, Alacritty and iTerm2 report it, outside tmux";
  const terminal = {
    subject: "Terminal",
    found: `${name}, ${columns}x${rows}`,
    advice: isTooSmall({ columns, rows }) ? moreRoom : undefined,
  };
  if (readsPressesOnly(process.platform, process.versions.node)) {
    return [
      terminal,
      ...vsCodeChecks(name),
      ...inputChecks("not reported", "on Windows, this needs Node 22.17, or 24.2 or later"),
    ];
  }
  return [
    terminal,
    ...vsCodeChecks(name),
    reportsReleases
      ? { subject: "Key release", found: "reported" }
      : { subject: "Key release", found: "not reported", advice: betterKeys },
    reportsMouse === false
      ? { subject: "Mouse", found: "not reported", advice: "every game also plays by keys alone" }
      : { subject: "Mouse", found: reportsMouse ? "reported" : "asked for; this terminal does not say" },
  ];
}

function inputChecks(found: string, advice: string): Check[] {
  return ["Key release", "Mouse"].map((subject) => ({ subject, found, advice }));
}

/** What the terminal calls itself, or else what its environment gives away. */
export function terminalName(env: NodeJS.ProcessEnv, ownName?: string): string {
  const program = env.TERM_PROGRAM && `${env.TERM_PROGRAM} ${env.TERM_PROGRAM_VERSION ?? ""}`.trim();
  const screen = env.STY && "GNU screen";
  return cleanText(ownName || screen || program || (env.WT_SESSION && "Windows Terminal") || env.TERM || "unnamed");
}

/** Over SSH only its terminal library, xterm.js, gives VS Code away. */
function vsCodeChecks(terminal: string): Check[] {
  if (!/^(vscode|xterm\.js)\b/.test(terminal)) return [];
  return [
    { subject: "VS Code", found: "lifts dim colours", advice: "set terminal.integrated.minimumContrastRatio to 1" },
    { subject: "VS Code", found: "sends no key positions", advice: "on AZERTY, choose the ZQSD keys in Settings" },
  ];
}

/** Tries the outputs and the voices for real, without making a sound. */
export async function soundChecks(
  env: NodeJS.ProcessEnv,
  platform: NodeJS.Platform = process.platform,
): Promise<Check[]> {
  const output = await playOnce(encodePcm(new Float32Array(samplesIn(100))), env, platform);
  const muted = isRemoteLogin(env) ? "off in an SSH login until M" : undefined;
  return [
    { subject: "Sound", found: output ?? "none", advice: output ? muted : outputAdvice(platform) },
    { subject: "Speech", ...(await findVoice(output !== undefined, env, platform)) },
  ];
}

async function findVoice(
  hasOutput: boolean,
  env: NodeJS.ProcessEnv,
  platform: NodeJS.Platform,
): Promise<Omit<Check, "subject">> {
  // No voice keeps the process alive by itself.
  const waiting = setInterval(() => {}, HANG_MS);
  const mixed = (await renderLine(voicesOf(env, platform), "Test."))?.voice;
  clearInterval(waiting);
  const found = (hasOutput && mixed) || (await findSpareVoice(env, platform, hasOutput));
  if (found) return { found };
  return { found: "none", advice: mixed ? `${mixed} is installed, but needs a sound output` : "install espeak-ng" };
}

async function dataCheck(): Promise<Check> {
  const check = { subject: "Data folder", found: (await dataFolder()).replace(/\p{Cc}/gu, "?"), isPersonal: true };
  const { storage } = await ownStore();
  try {
    await storage.append(".doctor", "Can this be written?");
    await storage.remove(".doctor");
    return check;
  } catch (error) {
    return { ...check, advice: `cannot save there (${causeOf(error)}); set VINYL_GAUNTLET_HOME to another folder` };
  }
}
